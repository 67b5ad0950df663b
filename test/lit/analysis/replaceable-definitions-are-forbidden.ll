; REQUIRES: llvm22
; RUN: %stock-remarks %s 2>&1 | FileCheck %s
; RUN: %classic-remarks %s 2>&1 | FileCheck %s

; An ODR definition may be replaced too, but only by its equal.
; CHECK: 'weak' not inlined into 'caller' because it should never be inlined (cost=never): interposable
; CHECK: 'by_loader' not inlined into 'caller' because it should never be inlined (cost=never): loader replaceable function attribute
; CHECK: 'odr' inlined into 'caller' with (cost=-30, threshold=337)

define weak void @weak() {
  ret void
}

define void @by_loader() "loader-replaceable" {
  ret void
}

define weak_odr void @odr() {
  ret void
}

define void @caller() {
  call void @weak()
  call void @by_loader()
  call void @odr()
  ret void
}
