; RUN: %stock-remarks %s 2>&1 | FileCheck %s
; RUN: %classic-remarks %s 2>&1 | FileCheck %s
; RUN: %stock-remarks -inlinecold-threshold=7 %s 2>&1 | FileCheck %s --check-prefix=FLAG
; RUN: %classic-remarks -inlinecold-threshold=7 %s 2>&1 | FileCheck %s --check-prefix=FLAG

; CHECK: 'f' inlined into 'caller' with (cost=-30, threshold=45)
; FLAG: 'f' inlined into 'caller' with (cost=-30, threshold=7)

define void @f() cold {
  ret void
}

define void @caller() {
  call void @f()
  ret void
}
