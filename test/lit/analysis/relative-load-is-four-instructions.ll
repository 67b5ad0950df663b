; RUN: %stock-remarks %s 2>&1 | FileCheck %s
; RUN: %classic-remarks %s 2>&1 | FileCheck %s

; 20 for the intrinsic, less 35 for the call that goes.
; CHECK: 'f' inlined into 'caller' with (cost=-15, threshold=337)

define ptr @f(ptr %table) {
  %entry = call ptr @llvm.load.relative.i32(ptr %table, i32 4)
  ret ptr %entry
}

define void @caller(ptr %table) {
  call ptr @f(ptr %table)
  ret void
}
