; RUN: %stock-remarks %s 2>&1 | FileCheck %s
; RUN: %classic-remarks %s 2>&1 | FileCheck %s

; Both sites cost the same.
; CHECK: 'apply' inlined into 'caller' with (cost=-30, threshold=337)
; CHECK: 'apply' inlined into 'caller' with (cost=-30, threshold=337)

define void @takes_one(i32 %x) {
  ret void
}

define void @apply(ptr %step) {
  call void %step()
  ret void
}

define void @caller(ptr %unknown) {
  call void @apply(ptr %unknown)
  call void @apply(ptr @takes_one)
  ret void
}
