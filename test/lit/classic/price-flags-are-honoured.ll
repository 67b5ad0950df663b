; RUN: %stock-remarks %s 2>&1 | FileCheck %s
; RUN: %classic-remarks %s 2>&1 | FileCheck %s
; RUN: %stock-remarks -inline-instr-cost=7 %s 2>&1 | FileCheck %s --check-prefix=INSTR
; RUN: %classic-remarks -inline-instr-cost=7 %s 2>&1 | FileCheck %s --check-prefix=INSTR
; RUN: %stock-remarks -inline-call-penalty=100 %s 2>&1 | FileCheck %s --check-prefix=CALL
; RUN: %classic-remarks -inline-call-penalty=100 %s 2>&1 | FileCheck %s --check-prefix=CALL
; RUN: %stock-remarks -inline-memaccess-cost=11 %s 2>&1 | FileCheck %s --check-prefix=MEMORY
; RUN: %classic-remarks -inline-memaccess-cost=11 %s 2>&1 | FileCheck %s --check-prefix=MEMORY
; RUN: %stock-remarks -inlinedefault-threshold=100 %s 2>&1 | FileCheck %s --check-prefix=DEFAULT
; RUN: %classic-remarks -inlinedefault-threshold=100 %s 2>&1 | FileCheck %s --check-prefix=DEFAULT

; CHECK: 'f' inlined into 'caller' with (cost=45, threshold=337)
; INSTR: 'f' inlined into 'caller' with (cost=53, threshold=337)
; CALL: 'f' inlined into 'caller' with (cost=120, threshold=337)
; MEMORY: 'f' inlined into 'caller' with (cost=67, threshold=337)
; DEFAULT: 'f' inlined into 'caller' with (cost=45, threshold=150)

declare void @work(i32)

define void @f(ptr %p) {
  %v = load i32, ptr %p
  store i32 0, ptr %p
  call void @work(i32 %v)
  call void @work(i32 %v)
  ret void
}

define void @caller(ptr %p) {
  call void @f(ptr %p)
  ret void
}
