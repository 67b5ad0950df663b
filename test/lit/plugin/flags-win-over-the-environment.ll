; DEFINE: %{mode} = %inlay-opt -passes=inliner-wrapper -enable-scc-inline-advisor-printing -disable-output %s

; RUN: env INLAY_OPTIONS='policy=classic full-cost' %{mode} 2>&1 | FileCheck %s --check-prefix=FULL
; FULL: Inlay advisor: classic, full cost

; RUN: env INLAY_OPTIONS='policy=auto full-cost' %{mode} -inlay-policy=classic -inlay-full-cost=0 2>&1 | FileCheck %s --check-prefix=EARLY
; EARLY: Inlay advisor: classic, stopping early

define void @f() {
  ret void
}
