; RUN: %stock-remarks %s 2>&1 | FileCheck %s
; RUN: %classic-remarks %s 2>&1 | FileCheck %s

; CHECK: 'escapes' not inlined into 'caller' because it should never be inlined (cost=never): uninlinable intrinsic
; CHECK: 'funnels' not inlined into 'caller' because it should never be inlined (cost=never): uninlinable intrinsic

define void @escapes() {
  %local = alloca i32
  call void (...) @llvm.localescape(ptr %local)
  ret void
}

define void @funnels(ptr %p, ...) {
  musttail call void (...) @llvm.icall.branch.funnel(ptr %p, ...)
  ret void
}

define void @caller(ptr %p) {
  call void @escapes()
  call void (ptr, ...) @funnels(ptr %p)
  ret void
}
