; RUN: %stock-remarks -mtriple=x86_64-unknown-linux-gnu %s 2>&1 | FileCheck %s --check-prefix=X86
; RUN: %classic-remarks -mtriple=x86_64-unknown-linux-gnu %s 2>&1 | FileCheck %s --check-prefix=X86
; RUN: %stock-remarks -mtriple=thumbv7m-none-eabi %s 2>&1 | FileCheck %s --check-prefix=ARM
; RUN: %classic-remarks -mtriple=thumbv7m-none-eabi %s 2>&1 | FileCheck %s --check-prefix=ARM

; Writing a 32-bit register clears the upper half on x86-64.
; X86: 'f' inlined into 'caller' with (cost=-35, threshold=337)
; ARM: 'f' inlined into 'caller' with (cost=-30, threshold=337)

define i64 @f(i32 %x) {
  %wide = zext i32 %x to i64
  ret i64 %wide
}

define void @caller(i32 %x) {
  call i64 @f(i32 %x)
  ret void
}
