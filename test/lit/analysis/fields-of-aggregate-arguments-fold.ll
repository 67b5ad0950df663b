; REQUIRES: llvm22
; RUN: %stock-remarks %s 2>&1 | FileCheck %s
; RUN: %classic-remarks %s 2>&1 | FileCheck %s

; A constant field is seen even in an aggregate that is not constant as a whole.
; CHECK: 'f' inlined into 'caller' with (cost=-30, threshold=337)
; CHECK: 'f' inlined into 'caller' with (cost=-35, threshold=337)
; CHECK: 'f' inlined into 'caller' with (cost=-35, threshold=337)

define i32 @f({i32, i32} %pair) {
  %first = extractvalue {i32, i32} %pair, 0
  %square = mul i32 %first, %first
  ret i32 %square
}

define void @caller({i32, i32} %pair) {
  %half = insertvalue {i32, i32} %pair, i32 4, 0
  call i32 @f({i32, i32} %pair)
  call i32 @f({i32, i32} {i32 1, i32 2})
  call i32 @f({i32, i32} %half)
  ret void
}
