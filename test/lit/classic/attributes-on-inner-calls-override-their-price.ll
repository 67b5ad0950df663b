; RUN: %stock-remarks %s 2>&1 | FileCheck %s
; RUN: %classic-remarks %s 2>&1 | FileCheck %s

; CHECK: 'f' inlined into 'caller' with (cost=70, threshold=344)

declare void @work()

define void @f() {
  call void @work() "call-inline-cost"="100" "call-threshold-bonus"="7"
  ret void
}

define void @caller() {
  call void @f()
  ret void
}
