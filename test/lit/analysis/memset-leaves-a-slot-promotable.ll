; RUN: %stock-remarks %s 2>&1 | FileCheck %s
; RUN: %classic-remarks %s 2>&1 | FileCheck %s

; The load from the slot stays free.
; CHECK: 'f' inlined into 'caller' with (cost=-25, threshold=337)
; CHECK: 'f' inlined into 'caller' with (cost=-30, threshold=337)

define i32 @f(ptr %p) {
  call void @llvm.memset.p0.i64(ptr %p, i8 0, i64 16, i1 false)
  %v = load i32, ptr %p
  ret i32 %v
}

define void @caller(ptr %heap) {
  %slot = alloca [4 x i32]
  call i32 @f(ptr %heap)
  call i32 @f(ptr %slot)
  ret void
}
