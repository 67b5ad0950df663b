; RUN: %stock-remarks %s 2>&1 | FileCheck %s
; RUN: %classic-remarks %s 2>&1 | FileCheck %s

; CHECK: 'f' not inlined into 'caller' because too costly to inline (cost=1970, threshold=337)

define coldcc void @f() {
  ret void
}

define void @caller() {
  call coldcc void @f()
  ret void
}
