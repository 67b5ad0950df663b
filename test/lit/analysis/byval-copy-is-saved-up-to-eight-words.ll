; RUN: %stock-remarks %s 2>&1 | FileCheck %s
; RUN: %classic-remarks %s 2>&1 | FileCheck %s

; Each word saves a load and a store.
; CHECK: 'two' inlined into 'caller' with (cost=-50, threshold=337)
; CHECK: 'eight' inlined into 'caller' with (cost=-110, threshold=337)
; CHECK: 'hundred' inlined into 'caller' with (cost=-110, threshold=337)

define void @two(ptr byval([2 x i64]) %p) {
  ret void
}

define void @eight(ptr byval([8 x i64]) %p) {
  ret void
}

define void @hundred(ptr byval([100 x i64]) %p) {
  ret void
}

define void @caller(ptr %p) {
  call void @two(ptr byval([2 x i64]) %p)
  call void @eight(ptr byval([8 x i64]) %p)
  call void @hundred(ptr byval([100 x i64]) %p)
  ret void
}
