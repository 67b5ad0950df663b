; RUN: %stock-remarks %s 2>&1 | FileCheck %s
; RUN: %classic-remarks %s 2>&1 | FileCheck %s
; RUN: %stock-remarks -inline-threshold=1000 %s 2>&1 | FileCheck %s --check-prefix=FLAG
; RUN: %classic-remarks -inline-threshold=1000 %s 2>&1 | FileCheck %s --check-prefix=FLAG

; 50 with its bonus and 5 without one, unless -inline-threshold is given.
; CHECK: 'f' inlined into 'small' with (cost=-30, threshold=75)
; CHECK: 'f' inlined into 'smallest' with (cost=-30, threshold=5)
; FLAG: 'f' inlined into 'small' with (cost=-30, threshold=1500)
; FLAG: 'f' inlined into 'smallest' with (cost=-30, threshold=1000)

define void @f() {
  ret void
}

define void @small() optsize {
  call void @f()
  ret void
}

define void @smallest() minsize optsize {
  call void @f()
  ret void
}
