; RUN: %stock-remarks %s 2>&1 | FileCheck %s
; RUN: %classic-remarks %s 2>&1 | FileCheck %s

; A call is 30, and each argument 5 more.
; CHECK: 'calls_none' inlined into 'caller' with (cost=0, threshold=337)
; CHECK: 'calls_three' inlined into 'caller' with (cost=15, threshold=337)

declare void @none()
declare void @three(i32, i32, i32)

define void @calls_none() {
  call void @none()
  ret void
}

define void @calls_three() {
  call void @three(i32 1, i32 2, i32 3)
  ret void
}

define void @caller() {
  call void @calls_none()
  call void @calls_three()
  ret void
}
