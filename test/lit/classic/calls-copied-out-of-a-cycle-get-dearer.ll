; RUN: %stock-remarks %s 2>&1 | FileCheck %s
; RUN: %classic-remarks %s 2>&1 | FileCheck %s

; The three are alike, but each step of unrolling them into `caller` doubles the cost.
; CHECK: 'a' inlined into 'caller' with (cost=30, threshold=337)
; CHECK: 'b' inlined into 'caller' with (cost=60, threshold=337)
; CHECK: 'c' inlined into 'caller' with (cost=120, threshold=337)

declare void @work()

define void @a() minsize optsize {
  call void @work()
  call void @b()
  ret void
}

define void @b() minsize optsize {
  call void @work()
  call void @c()
  ret void
}

define void @c() minsize optsize {
  call void @work()
  call void @a()
  ret void
}

define void @caller() {
  call void @a()
  ret void
}
