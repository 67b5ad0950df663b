; RUN: %stock-remarks -mtriple=nvptx64-nvidia-cuda %s 2>&1 | FileCheck %s
; RUN: %classic-remarks -mtriple=nvptx64-nvidia-cuda %s 2>&1 | FileCheck %s

; CHECK: 'f' inlined into 'caller' with (cost=-30, threshold=3712)

define void @f() {
  ret void
}

define void @caller() {
  call void @f()
  ret void
}
