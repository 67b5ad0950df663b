; RUN: %stock-remarks %s 2>&1 | FileCheck %s
; RUN: %classic-remarks %s 2>&1 | FileCheck %s

; Only the first site pays for the comparison.
; CHECK: 'f' inlined into 'caller' with (cost=-30, threshold=337)
; CHECK: 'f' inlined into 'caller' with (cost=-35, threshold=337)
; CHECK: 'f' inlined into 'caller' with (cost=-35, threshold=337)

define i1 @f(ptr %p) {
  %none = icmp eq ptr %p, null
  ret i1 %none
}

define void @caller(ptr %p) {
  %slot = alloca i32
  call i1 @f(ptr %p)
  call i1 @f(ptr nonnull %p)
  call i1 @f(ptr %slot)
  ret void
}
