; RUN: %stock-remarks %s 2>&1 | FileCheck %s
; RUN: %classic-remarks %s 2>&1 | FileCheck %s

; CHECK: 'marked' not inlined into 'caller' because it should never be inlined (cost=never): noinline function attribute
; CHECK: 'plain' not inlined into 'caller' because it should never be inlined (cost=never): noinline call site attribute
; CHECK: 'plain' not inlined into 'unoptimised' because it should never be inlined (cost=never): optnone attribute

define void @marked() noinline {
  ret void
}

define void @plain() {
  ret void
}

define void @caller() {
  call void @marked()
  call void @plain() noinline
  ret void
}

define void @unoptimised() noinline optnone {
  call void @plain()
  ret void
}
