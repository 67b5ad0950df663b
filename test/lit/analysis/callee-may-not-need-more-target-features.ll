; RUN: %stock-remarks %s 2>&1 | FileCheck %s
; RUN: %classic-remarks %s 2>&1 | FileCheck %s

; CHECK: 'needs_avx' not inlined into 'baseline' because it should never be inlined (cost=never): conflicting attributes
; CHECK: 'needs_avx' inlined into 'has_avx' with (cost=-30, threshold=337)
; CHECK: 'portable' inlined into 'has_avx' with (cost=-30, threshold=337)

target triple = "x86_64-unknown-linux-gnu"

define void @needs_avx() "target-features"="+avx2" {
  ret void
}

define void @portable() {
  ret void
}

define void @baseline() {
  call void @needs_avx()
  ret void
}

define void @has_avx() "target-features"="+avx2" {
  call void @needs_avx()
  call void @portable()
  ret void
}
