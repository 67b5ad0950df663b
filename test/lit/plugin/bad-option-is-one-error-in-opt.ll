; DEFINE: %{fail} = not %inlay-opt -passes='default<O2>' -disable-output %s
; DEFINE: %{check} = FileCheck %s --implicit-check-not=error

; RUN: %{fail} -inlay-policy=fastest 2>&1 | %{check} --check-prefix=POLICY
; POLICY: error: inlay: invalid value 'fastest' for '-inlay-policy'; expected auto

; RUN: %{fail} -inlay-full-cost=maybe 2>&1 | %{check} --check-prefix=SWITCH
; SWITCH: error: inlay: invalid value 'maybe' for '-inlay-full-cost'; expected true or false

; RUN: env INLAY_OPTIONS=polcy=classic %{fail} 2>&1 | %{check} --check-prefix=NAME
; NAME: error: inlay: INLAY_OPTIONS: unknown option 'polcy'; did you mean 'policy'?

define void @f() {
  ret void
}
