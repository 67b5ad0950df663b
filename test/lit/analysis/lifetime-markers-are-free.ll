; REQUIRES: llvm22
; RUN: %stock-remarks %s 2>&1 | FileCheck %s
; RUN: %classic-remarks %s 2>&1 | FileCheck %s

; Only the alloca is paid for.
; CHECK: 'f' inlined into 'caller' with (cost=-25, threshold=337)

define void @f() {
  %local = alloca i32
  call void @llvm.lifetime.start.p0(ptr %local)
  call void @llvm.lifetime.end.p0(ptr %local)
  ret void
}

define void @caller() {
  call void @f()
  ret void
}
