; RUN: %stock-remarks %s 2>&1 | FileCheck %s
; RUN: %classic-remarks %s 2>&1 | FileCheck %s

; Only the call that may write makes the second load cost anything.
; CHECK: 'around_read' inlined into 'caller' with (cost=0, threshold=337)
; CHECK: 'around_write' inlined into 'caller' with (cost=5, threshold=337)

declare void @reads() memory(read)
declare void @writes()

define void @around_read(ptr %p) {
  load i32, ptr %p
  call void @reads()
  load i32, ptr %p
  ret void
}

define void @around_write(ptr %p) {
  load i32, ptr %p
  call void @writes()
  load i32, ptr %p
  ret void
}

define void @caller(ptr %p) {
  call void @around_read(ptr %p)
  call void @around_write(ptr %p)
  ret void
}
