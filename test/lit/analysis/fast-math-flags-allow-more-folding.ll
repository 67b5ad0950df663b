; RUN: %stock-remarks %s 2>&1 | FileCheck %s
; RUN: %classic-remarks %s 2>&1 | FileCheck %s

; Only fast math may take x * 0.0 for 0.0.
; CHECK: 'strict' inlined into 'caller' with (cost=-35, threshold=337)
; CHECK: 'fast' inlined into 'caller' with (cost=-40, threshold=337)

define double @strict(double %x, double %k) {
  %a = fmul double %x, %k
  ret double %a
}

define double @fast(double %x, double %k) {
  %a = fmul fast double %x, %k
  ret double %a
}

define void @caller(double %x) {
  call double @strict(double %x, double 0.0)
  call double @fast(double %x, double 0.0)
  ret void
}
