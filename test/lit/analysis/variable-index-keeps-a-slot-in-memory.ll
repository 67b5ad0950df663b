; RUN: %stock-remarks %s 2>&1 | FileCheck %s
; RUN: %classic-remarks %s 2>&1 | FileCheck %s

; With an unknown index, both stores are paid for.
; CHECK: 'f' inlined into 'caller' with (cost=-40, threshold=337)
; CHECK: 'f' inlined into 'caller' with (cost=-25, threshold=337)

define void @f(ptr %p, i64 %i) {
  store i32 0, ptr %p
  %at = getelementptr inbounds i32, ptr %p, i64 %i
  store i32 1, ptr %at
  ret void
}

define void @caller(i64 %i) {
  %slot = alloca [4 x i32]
  call void @f(ptr %slot, i64 2)
  call void @f(ptr %slot, i64 %i)
  ret void
}
