; RUN: %classic-opt -passes=inliner-wrapper -keep-inline-advisor-for-printing -enable-scc-inline-advisor-printing -S %s 2>&1 | FileCheck %s

; CHECK: Inlay advisor: classic
; CHECK: define i32 @caller(
; CHECK-NEXT: ret i32 7

define i32 @callee() {
  ret i32 7
}

define i32 @caller() {
  %r = call i32 @callee()
  ret i32 %r
}
