; RUN: %stock-remarks %s 2>&1 | FileCheck %s
; RUN: %classic-remarks %s 2>&1 | FileCheck %s
; RUN: %stock-remarks -inlinehint-threshold=1000 %s 2>&1 | FileCheck %s --check-prefix=FLAG
; RUN: %classic-remarks -inlinehint-threshold=1000 %s 2>&1 | FileCheck %s --check-prefix=FLAG

; CHECK: 'f' inlined into 'fast' with (cost=-30, threshold=487)
; CHECK: 'f' inlined into 'small' with (cost=-30, threshold=487)
; CHECK: 'f' inlined into 'smallest' with (cost=-30, threshold=5)
; FLAG: 'f' inlined into 'fast' with (cost=-30, threshold=1500)
; FLAG: 'f' inlined into 'small' with (cost=-30, threshold=1500)
; FLAG: 'f' inlined into 'smallest' with (cost=-30, threshold=5)

define void @f() inlinehint {
  ret void
}

define void @fast() {
  call void @f()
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
