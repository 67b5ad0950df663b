; RUN: %stock-remarks %s 2>&1 | FileCheck %s
; RUN: %classic-remarks %s 2>&1 | FileCheck %s

; A constant start saves nothing.
; CHECK: 'f' inlined into 'caller' with (cost=-20, threshold=225)
; CHECK: 'f' inlined into 'caller' with (cost=-20, threshold=225)

define void @f(i32 %start) {
entry:
  br label %loop
loop:
  %i = phi i32 [ %start, %entry ], [ %next, %loop ]
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, 10
  br i1 %more, label %loop, label %done
done:
  ret void
}

define void @caller(i32 %x) {
  call void @f(i32 %x)
  call void @f(i32 0)
  ret void
}
