; RUN: %stock-remarks %s 2>&1 | FileCheck %s
; RUN: %classic-remarks %s 2>&1 | FileCheck %s

; It pays no call penalty.
; CHECK: 'f' inlined into 'caller' with (cost=-25, threshold=337)

target triple = "x86_64-unknown-linux-gnu"

define void @f(i32 %x) {
  call void asm sideeffect "nop", "r"(i32 %x)
  ret void
}

define void @caller(i32 %x) {
  call void @f(i32 %x)
  ret void
}
