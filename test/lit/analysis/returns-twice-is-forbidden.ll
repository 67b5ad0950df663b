; RUN: %stock-remarks %s 2>&1 | FileCheck %s
; RUN: %classic-remarks %s 2>&1 | FileCheck %s

; Unless the callee says that it returns twice as well.
; CHECK: 'hides' not inlined into 'caller' because it should never be inlined (cost=never): exposes returns twice
; CHECK: 'admits' inlined into 'caller' with (cost=0, threshold=337)

declare i32 @setjmp(ptr) returns_twice

define void @hides(ptr %env) {
  call i32 @setjmp(ptr %env)
  ret void
}

define void @admits(ptr %env) returns_twice {
  call i32 @setjmp(ptr %env)
  ret void
}

define void @caller(ptr %env) {
  call void @hides(ptr %env)
  call void @admits(ptr %env)
  ret void
}
