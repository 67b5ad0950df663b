; RUN: %stock-remarks %s 2>&1 | FileCheck %s
; RUN: %classic-remarks %s 2>&1 | FileCheck %s
; RUN: %stock-remarks -recursive-inline-max-stacksize=1025 %s 2>&1 | FileCheck %s --check-prefix=FLAG
; RUN: %classic-remarks -recursive-inline-max-stacksize=1025 %s 2>&1 | FileCheck %s --check-prefix=FLAG

; CHECK: 'fits' inlined into 'caller' with (cost=-25, threshold=337)
; CHECK: 'overflows' not inlined into 'caller' because it should never be inlined (cost=never): recursive and allocates too much stack space
; FLAG: 'fits' inlined into 'caller' with (cost=-25, threshold=337)
; FLAG: 'overflows' inlined into 'caller' with (cost=-25, threshold=337)

define void @fits() {
  %buffer = alloca [1024 x i8]
  ret void
}

define void @overflows() {
  %buffer = alloca [1025 x i8]
  ret void
}

define void @caller() {
  call void @fits()
  call void @overflows()
  call void @caller()
  ret void
}
