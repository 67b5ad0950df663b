; RUN: %stock-remarks %s 2>&1 | FileCheck %s
; RUN: %classic-remarks %s 2>&1 | FileCheck %s

; In turn: nothing folds, the select does, and twice the product does too.
; CHECK: 'f' inlined into 'caller' with (cost=-30, threshold=337)
; CHECK: 'f' inlined into 'caller' with (cost=-35, threshold=337)
; CHECK: 'f' inlined into 'caller' with (cost=-40, threshold=337)
; CHECK: 'f' inlined into 'caller' with (cost=-40, threshold=337)

define i32 @f(i1 %c, i32 %x) {
  %v = select i1 %c, i32 4, i32 %x
  %square = mul i32 %v, %v
  ret i32 %square
}

define void @caller(i1 %c, i32 %x) {
  call i32 @f(i1 %c, i32 %x)
  call i32 @f(i1 false, i32 %x)
  call i32 @f(i1 true, i32 %x)
  call i32 @f(i1 %c, i32 4)
  ret void
}
