; RUN: %stock-remarks %s 2>&1 | FileCheck %s
; RUN: %classic-remarks %s 2>&1 | FileCheck %s

; The static form folds, and takes the comparison with it.
; CHECK: 'static' inlined into 'caller' with (cost=-35, threshold=337)
; CHECK: 'dynamic' inlined into 'caller' with (cost=-25, threshold=337)

define i1 @static(ptr %p) {
  %size = call i64 @llvm.objectsize.i64.p0(ptr %p, i1 false, i1 true, i1 false)
  %fits = icmp ugt i64 %size, 8
  ret i1 %fits
}

define i1 @dynamic(ptr %p) {
  %size = call i64 @llvm.objectsize.i64.p0(ptr %p, i1 false, i1 true, i1 true)
  %fits = icmp ugt i64 %size, 8
  ret i1 %fits
}

define void @caller(ptr %p) {
  call i1 @static(ptr %p)
  call i1 @dynamic(ptr %p)
  ret void
}
