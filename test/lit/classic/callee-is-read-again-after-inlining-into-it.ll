; RUN: %stock-remarks %s 2>&1 | FileCheck %s
; RUN: %classic-remarks %s 2>&1 | FileCheck %s

; `f` is priced twice as the target of `apply`. In between it grows by 30, and
; LLVM invalidates nothing until it has finished with `f`.
; CHECK: 'apply' not inlined into 'f' because too costly to inline (cost=-110, threshold=-1000)
; CHECK: 'leaf' inlined into 'f' with (cost=30, threshold=337)
; CHECK: 'apply' not inlined into 'f' because too costly to inline (cost=-80, threshold=-1000)

declare void @work()

define void @leaf() {
  call void @work()
  call void @work()
  ret void
}

define void @apply(ptr %step) "function-inline-threshold"="-1000" {
  call void %step()
  ret void
}

define void @f() {
  call void @apply(ptr @f)
  call void @leaf()
  call void @apply(ptr @f)
  ret void
}
