; RUN: %stock-remarks -passes='default<O2>' -debug-info-for-profiling %s 2>&1 | FileCheck %s
; RUN: %classic-remarks -passes='default<O2>' -debug-info-for-profiling %s 2>&1 | FileCheck %s

; `middle` has room for one copy of `inner`, and so the second call is deferred.
; CHECK: 'inner' inlined into 'middle' with (cost=300, threshold=337)
; CHECK: Not inlining. Cost of inlining 'inner' increases the cost of inlining 'middle' in other contexts
; CHECK: 'middle' inlined into 'outer' with (cost=60, threshold=337)
; CHECK: 'inner' inlined into 'outer' with (cost=300, threshold=337)

declare void @work()

define void @inner() "function-inline-cost"="300" {
  call void @work()
  call void @work()
  ret void
}

define linkonce_odr void @middle() {
  call void @inner()
  call void @inner()
  ret void
}

define void @outer() {
  call void @middle()
  ret void
}
