; RUN: %stock-remarks %s 2>&1 | FileCheck %s
; RUN: %classic-remarks %s 2>&1 | FileCheck %s

; The difference folds for one object, and so does the division after it.
; CHECK: 'length' inlined into 'caller' with (cost=-40, threshold=337)
; CHECK: 'length' inlined into 'caller' with (cost=-30, threshold=337)

target triple = "x86_64-unknown-linux-gnu"

define i64 @length(ptr %begin, ptr %end) {
  %b = ptrtoint ptr %begin to i64
  %e = ptrtoint ptr %end to i64
  %bytes = sub i64 %e, %b
  %count = sdiv i64 %bytes, 12
  ret i64 %count
}

define void @caller(ptr %p, ptr %q) {
  %end = getelementptr inbounds {i32, i32, i32}, ptr %p, i64 3
  call i64 @length(ptr %p, ptr %end)
  call i64 @length(ptr %p, ptr %q)
  ret void
}
