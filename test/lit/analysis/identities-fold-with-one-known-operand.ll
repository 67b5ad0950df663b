; RUN: %stock-remarks %s 2>&1 | FileCheck %s
; RUN: %classic-remarks %s 2>&1 | FileCheck %s

; Times 1 removes the product. Times 0 also makes the sum constant.
; CHECK: 'f' inlined into 'caller' with (cost=-30, threshold=337)
; CHECK: 'f' inlined into 'caller' with (cost=-35, threshold=337)
; CHECK: 'f' inlined into 'caller' with (cost=-40, threshold=337)

define i32 @f(i32 %x, i32 %k) {
  %a = mul i32 %x, %k
  %b = add i32 %a, 7
  ret i32 %b
}

define void @caller(i32 %x) {
  call i32 @f(i32 %x, i32 3)
  call i32 @f(i32 %x, i32 1)
  call i32 @f(i32 %x, i32 0)
  ret void
}
