; RUN: %stock-remarks %s 2>&1 | FileCheck %s
; RUN: %classic-remarks %s 2>&1 | FileCheck %s

; Each of the two goes when its argument is a constant.
; CHECK: 'f' inlined into 'caller' with (cost=-30, threshold=337)
; CHECK: 'f' inlined into 'caller' with (cost=-35, threshold=337)
; CHECK: 'f' inlined into 'caller' with (cost=-40, threshold=337)

define void @f(i32 %n, double %x) {
  call i32 @llvm.ctpop.i32(i32 %n)
  call double @llvm.fabs.f64(double %x)
  ret void
}

define void @caller(i32 %n, double %x) {
  call void @f(i32 %n, double %x)
  call void @f(i32 7, double %x)
  call void @f(i32 7, double -2.0)
  ret void
}
