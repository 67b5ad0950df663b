; DEFINE: %{mode} = %classic-opt -passes=inliner-wrapper -enable-scc-inline-advisor-printing -disable-output %s

; RUN: %{mode} 2>&1 | FileCheck %s --check-prefix=EARLY
; RUN: %{mode} -pass-remarks=licm -pass-remarks-missed=gvn 2>&1 | FileCheck %s --check-prefix=EARLY
; RUN: %{mode} -pass-remarks-output=%t.yaml -pass-remarks-filter=licm 2>&1 | FileCheck %s --check-prefix=EARLY
; RUN: %{mode} -inlay-full-cost=false 2>&1 | FileCheck %s --check-prefix=EARLY
; EARLY: Inlay advisor: classic, stopping early

; RUN: %{mode} -pass-remarks=inline 2>&1 | FileCheck %s --check-prefix=FULL
; RUN: %{mode} -pass-remarks-missed=inline 2>&1 | FileCheck %s --check-prefix=FULL
; RUN: %{mode} -pass-remarks-output=%t.yaml 2>&1 | FileCheck %s --check-prefix=FULL
; RUN: %{mode} -pass-remarks-output=%t.yaml -pass-remarks-filter=inline 2>&1 | FileCheck %s --check-prefix=FULL
; RUN: %{mode} -inlay-full-cost 2>&1 | FileCheck %s --check-prefix=FULL
; RUN: %{mode} -inline-cost-full 2>&1 | FileCheck %s --check-prefix=FULL
; FULL: Inlay advisor: classic, full cost

define void @f() {
  ret void
}

define void @caller() {
  call void @f()
  ret void
}
