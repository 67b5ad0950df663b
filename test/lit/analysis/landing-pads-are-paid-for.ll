; RUN: %stock-remarks %s 2>&1 | FileCheck %s
; RUN: %classic-remarks %s 2>&1 | FileCheck %s

; An invoke also counts as a branch.
; CHECK: 'f' inlined into 'caller' with (cost=40, threshold=225)

declare void @work()
declare i32 @personality(...)

define void @f() personality ptr @personality {
  invoke void @work() to label %done unwind label %pad
pad:
  %thrown = landingpad {ptr, i32} cleanup
  call void @work()
  resume {ptr, i32} %thrown
done:
  ret void
}

define void @caller() {
  call void @f()
  ret void
}
