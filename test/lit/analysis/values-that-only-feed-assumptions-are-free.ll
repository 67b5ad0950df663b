; RUN: %stock-remarks %s 2>&1 | FileCheck %s
; RUN: %classic-remarks %s 2>&1 | FileCheck %s

; The product is paid for once something else uses it.
; CHECK: 'only_assumed' inlined into 'caller' with (cost=-35, threshold=337)
; CHECK: 'also_returned' inlined into 'caller' with (cost=-30, threshold=337)

define i32 @only_assumed(i32 %x) {
  %square = mul i32 %x, %x
  %small = icmp ult i32 %square, 100
  call void @llvm.assume(i1 %small)
  ret i32 %x
}

define i32 @also_returned(i32 %x) {
  %square = mul i32 %x, %x
  %small = icmp ult i32 %square, 100
  call void @llvm.assume(i1 %small)
  ret i32 %square
}

define void @caller(i32 %x) {
  call i32 @only_assumed(i32 %x)
  call i32 @also_returned(i32 %x)
  ret void
}
