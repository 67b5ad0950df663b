; RUN: %stock-remarks -passes='default<O2>' -inline-deferral %s 2>&1 | FileCheck %s
; RUN: %classic-remarks -passes='default<O2>' -inline-deferral %s 2>&1 | FileCheck %s

; CHECK: Not inlining. Cost of inlining 'inner' increases the cost of inlining 'middle' in other contexts
; CHECK: 'middle' inlined into 'outer' with (cost=30, threshold=337)
; CHECK: 'inner' inlined into 'outer' with (cost=330, threshold=337)

declare void @work()

define void @inner() "function-inline-cost"="330" {
  call void @work()
  ret void
}

define linkonce_odr void @middle() {
  call void @inner()
  call void @work()
  ret void
}

define void @outer() {
  call void @middle()
  ret void
}
