; RUN: %stock-remarks %s 2>&1 | FileCheck %s
; RUN: %classic-remarks %s 2>&1 | FileCheck %s

; The load and the store go once the slot is in registers.
; CHECK: 'f' inlined into 'caller' with (cost=-25, threshold=337)
; CHECK: 'f' inlined into 'caller' with (cost=-35, threshold=337)

define void @f(ptr %p) {
  %second = getelementptr inbounds i32, ptr %p, i64 1
  %v = load i32, ptr %p
  store i32 %v, ptr %second
  ret void
}

define void @caller(ptr %heap) {
  %slot = alloca [2 x i32]
  call void @f(ptr %heap)
  call void @f(ptr %slot)
  ret void
}
