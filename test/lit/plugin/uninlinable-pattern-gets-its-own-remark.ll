; RUN: %stock-remarks %s 2>&1 | FileCheck %s
; RUN: %classic-remarks %s 2>&1 | FileCheck %s

; CHECK: f has uninlinable pattern (dynamic alloca) and cost is not fully computed
; CHECK: 'f' not inlined into 'caller' because it should never be inlined (cost=never): dynamic alloca

define void @f(i64 %n) {
  %buffer = alloca i8, i64 %n
  ret void
}

define void @caller(i64 %n) {
  call void @f(i64 %n)
  ret void
}
