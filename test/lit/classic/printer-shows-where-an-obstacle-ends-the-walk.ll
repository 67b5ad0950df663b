; RUN: %classic-opt -passes='print<inlay-cost>' -disable-output %s 2>&1 | FileCheck %s

; CHECK:      %buffer = alloca
; CHECK-NEXT: ret void ; not read
; CHECK-NOT:  initial cost
; CHECK:      verdict: keep (cost=never): dynamic alloca

define void @f(i64 %n) {
  %buffer = alloca i8, i64 %n
  ret void
}

define void @caller(i64 %n) {
  call void @f(i64 %n)
  ret void
}
