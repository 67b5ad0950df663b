; RUN: %stock-remarks %s 2>&1 | FileCheck %s
; RUN: %classic-remarks %s 2>&1 | FileCheck %s
; RUN: %stock-remarks -inline-max-stacksize=99 %s 2>&1 | FileCheck %s --check-prefix=FLAG
; RUN: %classic-remarks -inline-max-stacksize=99 %s 2>&1 | FileCheck %s --check-prefix=FLAG

; The flag goes before the caller's attribute.
; CHECK: 'f' not inlined into 'tight' because it should never be inlined (cost=never): stacksize
; CHECK: 'f' inlined into 'roomy' with (cost=-25, threshold=337)
; FLAG: 'f' not inlined into 'tight' because it should never be inlined (cost=never): stacksize
; FLAG: 'f' not inlined into 'roomy' because it should never be inlined (cost=never): stacksize

define void @f() {
  %buffer = alloca [100 x i8]
  ret void
}

define void @tight() "inline-max-stacksize"="99" {
  call void @f()
  ret void
}

define void @roomy() "inline-max-stacksize"="100" {
  call void @f()
  ret void
}
