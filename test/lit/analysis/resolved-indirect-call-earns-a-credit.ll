; RUN: %stock-remarks %s 2>&1 | FileCheck %s
; RUN: %classic-remarks %s 2>&1 | FileCheck %s

; The smaller the target, the larger the credit. One that cannot be inlined earns none.
; CHECK: 'apply' inlined into 'caller' with (cost=-30, threshold=337)
; CHECK: 'apply' inlined into 'caller' with (cost=-210, threshold=337)
; CHECK: 'apply' inlined into 'caller' with (cost=-150, threshold=337)
; CHECK: 'apply' inlined into 'caller' with (cost=-30, threshold=337)

declare void @work()

define void @tiny() {
  ret void
}

define void @small() {
  call void @work()
  call void @work()
  ret void
}

define void @recursive() {
  call void @recursive()
  ret void
}

define void @apply(ptr %step) {
  call void %step()
  ret void
}

define void @caller(ptr %unknown) {
  call void @apply(ptr %unknown)
  call void @apply(ptr @tiny)
  call void @apply(ptr @small)
  call void @apply(ptr @recursive)
  ret void
}
