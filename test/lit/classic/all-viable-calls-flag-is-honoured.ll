; RUN: %stock-remarks -inline-all-viable-calls %s 2>&1 | FileCheck %s
; RUN: %classic-remarks -inline-all-viable-calls %s 2>&1 | FileCheck %s

; CHECK: 'f' inlined into 'caller' with (cost=always): Inlining forced by -inline-all-viable-calls

define coldcc void @f() {
  ret void
}

define void @caller() {
  call coldcc void @f()
  ret void
}
