; RUN: %stock-remarks %s 2>&1 | FileCheck %s
; RUN: %classic-remarks %s 2>&1 | FileCheck %s

; All four instructions fold when the argument is a constant.
; CHECK: 'f' inlined into 'caller' with (cost=-15, threshold=337)
; CHECK: 'f' inlined into 'caller' with (cost=-35, threshold=337)

define i64 @f(i32 %x) {
  %a = add i32 %x, 3
  %b = mul i32 %a, %a
  %c = icmp ugt i32 %b, 9
  %d = sext i1 %c to i64
  ret i64 %d
}

define void @caller(i32 %x) {
  call i64 @f(i32 %x)
  call i64 @f(i32 2)
  ret void
}
