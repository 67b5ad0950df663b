; REQUIRES: llvm22
; RUN: %stock-remarks %s 2>&1 | FileCheck %s
; RUN: %classic-remarks %s 2>&1 | FileCheck %s

; 8 bytes fit into 16, and 32 do not.
; CHECK: 'f' inlined into 'caller' with (cost=-40, threshold=337)
; CHECK: 'f' inlined into 'caller' with (cost=5, threshold=337)

target triple = "x86_64-unknown-linux-gnu"

declare ptr @__memcpy_chk(ptr, ptr, i64, i64)

define void @f(ptr %to, ptr %from, i64 %n) {
  call ptr @__memcpy_chk(ptr %to, ptr %from, i64 %n, i64 16)
  ret void
}

define void @caller(ptr %to, ptr %from) {
  call void @f(ptr %to, ptr %from, i64 8)
  call void @f(ptr %to, ptr %from, i64 32)
  ret void
}
