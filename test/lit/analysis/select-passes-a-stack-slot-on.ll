; RUN: %stock-remarks %s 2>&1 | FileCheck %s
; RUN: %classic-remarks %s 2>&1 | FileCheck %s

; The load is free where the select is known to choose the slot.
; CHECK: 'f' inlined into 'caller' with (cost=-45, threshold=337)
; CHECK: 'f' inlined into 'caller' with (cost=-40, threshold=337)

define i32 @f(i1 %c, ptr %a, ptr %b) {
  %p = select i1 %c, ptr %a, ptr %b
  %v = load i32, ptr %p
  ret i32 %v
}

define void @caller(ptr %heap) {
  %slot = alloca i32
  call i32 @f(i1 true, ptr %slot, ptr %heap)
  call i32 @f(i1 false, ptr %slot, ptr %heap)
  ret void
}
