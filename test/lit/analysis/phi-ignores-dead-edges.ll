; RUN: %stock-remarks %s 2>&1 | FileCheck %s
; RUN: %classic-remarks %s 2>&1 | FileCheck %s

; The product folds only where the one live edge brings a constant.
; CHECK: 'f' inlined into 'caller' with (cost=-40, threshold=337)
; CHECK: 'f' inlined into 'caller' with (cost=-35, threshold=337)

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

define void @caller(i32 %x) {
  call i32 @f(i1 false, i32 %x)
  call i32 @f(i1 true, i32 %x)
  ret void
}
