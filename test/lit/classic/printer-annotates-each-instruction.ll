; RUN: %classic-opt -passes='print<inlay-cost>' -disable-output %s 2>&1 | FileCheck %s

; CHECK: Call to 'f' in 'caller':
; CHECK: %twice = {{.*}} ; cost +0, threshold +0, folded to i32 6
; CHECK: %big = {{.*}} ; cost +0, threshold +0, folded to i1 false
; CHECK: br i1 %big{{.*}} ; cost +0, threshold +0, folded
; CHECK: store i32 0{{.*}} ; dead
; CHECK: store i32 %twice{{.*}} ; cost +0, threshold +0, promoted
; CHECK: %first = {{.*}} ; cost +5, threshold +0, kept
; CHECK: %again = {{.*}} ; cost +0, threshold +0, repeated
; CHECK: @llvm.assume{{.*}} ; cost +0, threshold +0, ignored
; CHECK: br i1 %first{{.*}} ; cost +5, threshold -112, kept
; The call is 35, and takes back the savings on the store and the load.
; CHECK: call void @keep{{.*}} ; cost +45, threshold +0, kept
; CHECK: ret void ; cost +0, threshold +0, free

; CHECK:      initial cost: -45
; CHECK-NEXT:   -45 call set-up
; CHECK-NEXT: body cost: 55
; CHECK-NEXT:   +15 instructions
; CHECK-NEXT:   +5 arguments of calls
; CHECK-NEXT:   +25 calls
; CHECK-NEXT:   +5 uses of stack slots that stay in memory
; CHECK-NEXT:   +5 repeated loads that stay
; CHECK-NEXT: threshold: 225
; CHECK-NEXT:   +225 base
; CHECK-NEXT: verdict: inline (cost=10, threshold=225)

declare void @keep(ptr)

define void @f(i32 %n, ptr %slot, ptr %heap) {
  %twice = add i32 %n, %n
  %big = icmp ugt i32 %twice, 9
  br i1 %big, label %never, label %live
never:
  store i32 0, ptr %heap
  br label %live
live:
  store i32 %twice, ptr %slot
  %first = load i1, ptr %heap
  %again = load i1, ptr %heap
  call void @llvm.assume(i1 %first)
  br i1 %first, label %leak, label %done
leak:
  call void @keep(ptr %slot)
  br label %done
done:
  ret void
}

define void @caller(ptr %heap) {
  %slot = alloca i32
  call void @f(i32 3, ptr %slot, ptr %heap)
  ret void
}
