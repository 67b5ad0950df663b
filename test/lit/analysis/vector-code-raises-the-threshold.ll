; RUN: %stock-remarks %s 2>&1 | FileCheck %s
; RUN: %classic-remarks %s 2>&1 | FileCheck %s

; More than half of the instructions earn the whole bonus, more than a tenth half of it.
; CHECK: 'mostly' inlined into 'caller' with (cost=-25, threshold=674)
; CHECK: 'partly' inlined into 'caller' with (cost=-25, threshold=506)
; CHECK: 'scalar' inlined into 'caller' with (cost=-25, threshold=337)

define <4 x i32> @mostly(<4 x i32> %v) {
  %a = mul <4 x i32> %v, %v
  %b = add <4 x i32> %a, %v
  ret <4 x i32> %b
}

define i32 @partly(<4 x i32> %v) {
  %a = extractelement <4 x i32> %v, i32 0
  %b = mul i32 %a, %a
  ret i32 %b
}

define i32 @scalar(i32 %x) {
  %a = mul i32 %x, %x
  %b = add i32 %a, %x
  ret i32 %b
}

define void @caller(<4 x i32> %v, i32 %x) {
  call <4 x i32> @mostly(<4 x i32> %v)
  call i32 @partly(<4 x i32> %v)
  call i32 @scalar(i32 %x)
  ret void
}
