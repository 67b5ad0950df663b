; RUN: %stock-remarks %s 2>&1 | FileCheck %s
; RUN: %classic-remarks %s 2>&1 | FileCheck %s

; These refusals have a wording of their own.
; CHECK: 'recursive' not inlined into 'caller' because it should never be inlined (cost=never): recursive call
; CHECK: 'jumps' not inlined into 'caller' because it should never be inlined (cost=never): contains indirect branches
; CHECK: 'saves' not inlined into 'caller' because it should never be inlined (cost=never): exposes returns-twice attribute
; CHECK: 'variadic' not inlined into 'caller' because it should never be inlined (cost=never): contains VarArgs initialized with va_start

declare i32 @setjmp(ptr) returns_twice

define void @recursive() alwaysinline {
  call void @recursive()
  ret void
}

define void @jumps(ptr %to) alwaysinline {
  indirectbr ptr %to, [label %done]
done:
  ret void
}

define void @saves(ptr %env) alwaysinline {
  call i32 @setjmp(ptr %env)
  ret void
}

define void @variadic(ptr %list, ...) alwaysinline {
  call void @llvm.va_start.p0(ptr %list)
  ret void
}

define void @caller(ptr %p) {
  call void @recursive()
  call void @jumps(ptr %p)
  call void @saves(ptr %p)
  call void (ptr, ...) @variadic(ptr %p)
  ret void
}
