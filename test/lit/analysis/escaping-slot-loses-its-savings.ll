; RUN: %stock-remarks %s 2>&1 | FileCheck %s
; RUN: %classic-remarks %s 2>&1 | FileCheck %s

; Passing the slot on makes it as dear as any memory, but only in a live block.
; CHECK: 'f' inlined into 'caller' with (cost=-40, threshold=337)
; CHECK: 'f' inlined into 'caller' with (cost=5, threshold=337)
; CHECK: 'f' inlined into 'caller' with (cost=5, threshold=337)

declare void @keep(ptr)

define void @f(ptr %p, i1 %leak) {
  %v = load i32, ptr %p
  store i32 %v, ptr %p
  br i1 %leak, label %escape, label %done
escape:
  call void @keep(ptr %p)
  br label %done
done:
  ret void
}

define void @caller(ptr %heap) {
  %slot = alloca i32
  call void @f(ptr %slot, i1 false)
  call void @f(ptr %slot, i1 true)
  call void @f(ptr %heap, i1 true)
  ret void
}
