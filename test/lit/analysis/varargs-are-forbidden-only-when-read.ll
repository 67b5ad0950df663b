; RUN: %stock-remarks %s 2>&1 | FileCheck %s
; RUN: %classic-remarks %s 2>&1 | FileCheck %s

; CHECK: 'reads' not inlined into 'caller' because it should never be inlined (cost=never): varargs
; CHECK: 'ignores' inlined into 'caller' with (cost=-35, threshold=337)

define void @reads(...) {
  %list = alloca [24 x i8]
  call void @llvm.va_start.p0(ptr %list)
  ret void
}

define void @ignores(...) {
  ret void
}

define void @caller() {
  call void (...) @reads(i32 1)
  call void (...) @ignores(i32 1)
  ret void
}
