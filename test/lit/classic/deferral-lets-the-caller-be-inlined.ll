; RUN: %stock-remarks -passes='default<O2>' -debug-info-for-profiling %s 2>&1 | FileCheck %s
; RUN: %classic-remarks -passes='default<O2>' -debug-info-for-profiling %s 2>&1 | FileCheck %s
; RUN: %stock-remarks -passes='default<O2>' %s 2>&1 | FileCheck %s --check-prefix=OFF
; RUN: %classic-remarks -passes='default<O2>' %s 2>&1 | FileCheck %s --check-prefix=OFF
; RUN: %stock-remarks -passes='default<O2>' -debug-info-for-profiling -inline-deferral-scale=1 %s 2>&1 | FileCheck %s --check-prefix=SCALE
; RUN: %classic-remarks -passes='default<O2>' -debug-info-for-profiling -inline-deferral-scale=1 %s 2>&1 | FileCheck %s --check-prefix=SCALE

; With `inner` inside, `middle` would no longer fit into `outer`. Any profiling
; option turns deferral on.
; CHECK: Not inlining. Cost of inlining 'inner' increases the cost of inlining 'middle' in other contexts
; CHECK: 'middle' inlined into 'outer' with (cost=60, threshold=337)
; CHECK: 'inner' inlined into 'outer' with (cost=300, threshold=337)
; OFF: 'inner' inlined into 'middle' with (cost=300, threshold=337)
; OFF: 'middle' inlined into 'outer' with (cost=60, threshold=337)
; SCALE: 'inner' inlined into 'middle' with (cost=300, threshold=337)
; SCALE: 'middle' inlined into 'outer' with (cost=60, threshold=337)

declare void @work()

define void @inner() "function-inline-cost"="300" {
  call void @work()
  ret void
}

define linkonce_odr void @middle() {
  call void @inner()
  call void @work()
  call void @work()
  ret void
}

define void @outer() {
  call void @middle()
  ret void
}
