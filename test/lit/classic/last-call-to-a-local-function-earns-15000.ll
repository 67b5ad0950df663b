; RUN: %stock-remarks %s 2>&1 | FileCheck %s
; RUN: %classic-remarks %s 2>&1 | FileCheck %s

; The first call is not the last. Once it is inlined, the second is.
; CHECK: 'f' inlined into 'caller' with (cost=-30, threshold=337)
; CHECK: 'f' inlined into 'caller' with (cost=-15030, threshold=337)

define internal i32 @f(i32 %x) {
  %square = mul i32 %x, %x
  ret i32 %square
}

define void @caller(i32 %x) {
  call i32 @f(i32 %x)
  call i32 @f(i32 %x)
  ret void
}
