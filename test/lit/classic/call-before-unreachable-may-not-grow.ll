; RUN: %stock-remarks %s 2>&1 | FileCheck %s
; RUN: %classic-remarks %s 2>&1 | FileCheck %s

; The threshold is 0, and there is no bonus for the last call.
; CHECK: 'empty' inlined into 'caller' with (cost=-30, threshold=0)
; CHECK: 'busy' not inlined into 'caller' because too costly to inline (cost=30, threshold=0)

declare void @work()

define void @empty() {
  ret void
}

define internal void @busy() {
  call void @work()
  call void @work()
  ret void
}

define void @caller() {
  call void @empty()
  call void @busy()
  unreachable
}
