; RUN: %stock-remarks %s 2>&1 | FileCheck %s
; RUN: %classic-remarks %s 2>&1 | FileCheck %s

; The limit is 65,536 bytes.
; CHECK: 'f' not inlined into 'caller' because it should never be inlined (cost=never): dynamic alloca
; CHECK: 'f' not inlined into 'caller' because it should never be inlined (cost=never): dynamic alloca
; CHECK: 'f' inlined into 'caller' with (cost=-30, threshold=337)

define void @f(i64 %n) {
  %buffer = alloca i8, i64 %n
  ret void
}

define void @caller(i64 %n) {
  call void @f(i64 %n)
  call void @f(i64 65537)
  call void @f(i64 65536)
  ret void
}
