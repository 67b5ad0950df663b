; RUN: %stock-remarks -inline-threshold=10 %s 2>&1 | FileCheck %s
; RUN: %classic-remarks -inline-threshold=10 %s 2>&1 | FileCheck %s
; RUN: %classic-remarks -inline-threshold=10 -inlay-full-cost %s 2>&1 | FileCheck %s

; The cost is over the threshold well before the barrier is read.
; CHECK: 'f' not inlined into 'caller' because it should never be inlined (cost=never): noduplicate

; Nor does any threshold allow it.
; RUN: %classic-opt -passes=inliner-wrapper -inline-threshold=9999 -S %s | FileCheck %s --check-prefix=IR
; RUN: %classic-opt -passes=inliner-wrapper -inline-threshold=9999 -inlay-full-cost -S %s | FileCheck %s --check-prefix=IR
; IR:      define void @caller()
; IR-NEXT:   call void @f()

declare void @work()
declare void @barrier() noduplicate

define void @f() {
  call void @work()
  call void @work()
  call void @work()
  call void @barrier()
  ret void
}

define void @caller() {
  call void @f()
  ret void
}
