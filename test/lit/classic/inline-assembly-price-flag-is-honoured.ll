; RUN: %stock-remarks -inline-asm-instr-cost=10 %s 2>&1 | FileCheck %s
; RUN: %classic-remarks -inline-asm-instr-cost=10 %s 2>&1 | FileCheck %s

; CHECK: 'f' inlined into 'caller' with (cost=-15, threshold=337)

target triple = "x86_64-unknown-linux-gnu"

define void @f() {
  call void asm sideeffect "nop\0Anop\0Anop", ""()
  ret void
}

define void @caller() {
  call void @f()
  ret void
}
