; REQUIRES: llvm22
; RUN: %stock-remarks %s 2>&1 | FileCheck %s
; RUN: %classic-remarks %s 2>&1 | FileCheck %s

; The argument of the call is sure to fail the test that led to it.
; CHECK: 'f' inlined into 'f' with (cost=-35, threshold=337)

define float @f(float %x) {
  %negative = fcmp olt float %x, 0.0
  br i1 %negative, label %flip, label %done
flip:
  %minus = fneg float %x
  %r = call float @f(float %minus)
  ret float %r
done:
  ret float %x
}
