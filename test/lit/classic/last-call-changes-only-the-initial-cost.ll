; RUN: %classic-opt -passes='print<inlay-cost>' -disable-output %s 2>&1 | FileCheck %s

; CHECK-LABEL: Call to 'shared'
; CHECK:      initial cost: -35
; CHECK-NEXT:   -35 call set-up
; CHECK-NEXT: body cost: 5
; CHECK-NEXT:   +5 instructions
; CHECK-NEXT: threshold: 337

; CHECK-LABEL: Call to 'local'
; CHECK:      initial cost: -15035
; CHECK-NEXT:   -35 call set-up
; CHECK-NEXT:   -15000 last call to a local function
; CHECK-NEXT: body cost: 5
; CHECK-NEXT:   +5 instructions
; CHECK-NEXT: threshold: 337

define i32 @shared(i32 %x) {
  %square = mul i32 %x, %x
  ret i32 %square
}

define internal i32 @local(i32 %x) {
  %square = mul i32 %x, %x
  ret i32 %square
}

define void @caller(i32 %x) {
  call i32 @shared(i32 %x)
  call i32 @local(i32 %x)
  ret void
}
