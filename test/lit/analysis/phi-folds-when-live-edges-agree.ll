; RUN: %stock-remarks %s 2>&1 | FileCheck %s
; RUN: %classic-remarks %s 2>&1 | FileCheck %s

; The product folds when both edges bring 4.
; CHECK: 'f' inlined into 'caller' with (cost=-35, threshold=225)
; CHECK: 'f' inlined into 'caller' with (cost=-30, threshold=225)

define i32 @f(i1 %c, i32 %x) {
entry:
  br i1 %c, label %other, label %join
other:
  br label %join
join:
  %v = phi i32 [ 4, %entry ], [ %x, %other ]
  %square = mul i32 %v, %v
  ret i32 %square
}

define void @caller(i1 %c) {
  call i32 @f(i1 %c, i32 4)
  call i32 @f(i1 %c, i32 5)
  ret void
}
