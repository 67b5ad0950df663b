; RUN: %stock-remarks %s 2>&1 | FileCheck %s
; RUN: %classic-remarks %s 2>&1 | FileCheck %s

; The call is indirect when LLVM's own pass for `alwaysinline` runs.
; CHECK: 'apply' inlined into 'caller' with (cost=-30, threshold=337)
; CHECK: 'dear' inlined into 'caller' with (cost=always): always inline attribute

define coldcc void @dear() alwaysinline {
  ret void
}

define void @apply(ptr %step) {
  call coldcc void %step()
  ret void
}

define void @caller() {
  call void @apply(ptr @dear)
  ret void
}
