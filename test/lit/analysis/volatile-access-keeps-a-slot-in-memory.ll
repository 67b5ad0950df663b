; RUN: %stock-remarks %s 2>&1 | FileCheck %s
; RUN: %classic-remarks %s 2>&1 | FileCheck %s

; The store before the volatile load is paid for too.
; CHECK: 'plain' inlined into 'caller' with (cost=-35, threshold=337)
; CHECK: 'volatile' inlined into 'caller' with (cost=-25, threshold=337)

define void @plain(ptr %p) {
  store i32 0, ptr %p
  load i32, ptr %p
  ret void
}

define void @volatile(ptr %p) {
  store i32 0, ptr %p
  load volatile i32, ptr %p
  ret void
}

define void @caller() {
  %slot = alloca i32
  call void @plain(ptr %slot)
  call void @volatile(ptr %slot)
  ret void
}
