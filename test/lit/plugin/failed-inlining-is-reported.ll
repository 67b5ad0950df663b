; RUN: %stock-remarks %s 2>&1 | FileCheck %s
; RUN: %classic-remarks %s 2>&1 | FileCheck %s

; LLVM finds out only when it tries that the two collectors differ.
; CHECK: 'f' is not inlined into 'caller': incompatible GC

define void @f() gc "erlang" {
  ret void
}

define void @caller() gc "ocaml" {
  call void @f()
  ret void
}
