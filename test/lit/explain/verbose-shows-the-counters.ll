; RUN: %classic-explain %s --callee f --verbose -- -O1 | FileCheck %s
; RUN: llvm-as %s -o %t.bc && %classic-explain %t.bc --callee f --verbose -- -O1 | FileCheck %s
; RUN: %classic-explain %s --callee f -- -O1 | FileCheck %s --check-prefix=QUIET --implicit-check-not=counters:
; RUN: not %classic-explain %s --line 3 -- -O1 2>&1 | FileCheck %s --check-prefix=LINE

; LINE: error: the calls have no line numbers
; QUIET: `f` is inlined into `user`
; CHECK:      counters:
; CHECK-NEXT: 1 constant arguments
; CHECK-NEXT: 4 constant-offset pointer arguments
; CHECK-NEXT: 2 alloca arguments
; CHECK-NEXT: 1 folded pointer comparisons
; CHECK-NEXT: 1 folded pointer differences
; CHECK-NEXT: 13 instructions seen
; CHECK-NEXT: {{[1-9][0-9]*}} instructions simplified
; CHECK-NEXT: 1 SROA savings kept
; CHECK-NEXT: 1 SROA savings lost
; CHECK-NEXT: 0 loads eliminated
; CHECK-NEXT: 0 contains noduplicate

declare i64 @sink(ptr, i1, i64, i32)

define i64 @f(i32 %k, ptr %kept, ptr %lost, ptr %begin, ptr %end) {
  %a = load i32, ptr %kept
  %b = load i32, ptr %lost
  %same = icmp eq ptr %begin, %end
  %from = ptrtoint ptr %begin to i64
  %to = ptrtoint ptr %end to i64
  %size = sub i64 %to, %from
  %sum = add i32 %a, %b
  %square = mul i32 %k, %k
  %mixed = xor i32 %sum, %square
  %result = call i64 @sink(ptr %lost, i1 %same, i64 %size, i32 %mixed)
  %half = lshr i64 %result, 1
  %more = add i64 %half, %size
  ret i64 %more
}

define i64 @user(ptr %begin) {
  %kept = alloca i32
  %lost = alloca i32
  store i32 1, ptr %kept
  store i32 2, ptr %lost
  %end = getelementptr inbounds i8, ptr %begin, i64 8
  %result = call i64 @f(i32 3, ptr %kept, ptr %lost, ptr %begin, ptr %end)
  ret i64 %result
}
