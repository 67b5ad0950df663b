; RUN: %stock-remarks %s 2>&1 | FileCheck %s
; RUN: %classic-remarks %s 2>&1 | FileCheck %s

; Inlining the last call to a local function moves the body and makes no copy.
; CHECK: 'shared' not inlined into 'caller' because it should never be inlined (cost=never): noduplicate
; CHECK: 'moved' inlined into 'caller' with (cost=-15000, threshold=337)

declare void @barrier() noduplicate

define void @shared() {
  call void @barrier()
  ret void
}

define internal void @moved() {
  call void @barrier()
  ret void
}

define void @caller() {
  call void @shared()
  call void @moved()
  ret void
}
