; RUN: %stock-remarks -mtriple=thumbv7m-none-eabi %s 2>&1 | FileCheck %s --check-prefix=SOFT
; RUN: %classic-remarks -mtriple=thumbv7m-none-eabi %s 2>&1 | FileCheck %s --check-prefix=SOFT
; RUN: %stock-remarks -mtriple=aarch64-unknown-linux-gnu %s 2>&1 | FileCheck %s --check-prefix=HARD
; RUN: %classic-remarks -mtriple=aarch64-unknown-linux-gnu %s 2>&1 | FileCheck %s --check-prefix=HARD

; Without a floating-point unit, the conversion and the product are calls. The negation is not.
; SOFT: 'f' inlined into 'caller' with (cost=30, threshold=337)
; HARD: 'f' inlined into 'caller' with (cost=-20, threshold=337)

define float @f(i32 %n) {
  %x = sitofp i32 %n to float
  %square = fmul float %x, %x
  %minus = fneg float %square
  ret float %minus
}

define void @caller(i32 %n) {
  call float @f(i32 %n)
  ret void
}
