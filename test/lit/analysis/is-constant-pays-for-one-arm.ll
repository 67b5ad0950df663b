; RUN: %stock-remarks %s 2>&1 | FileCheck %s
; RUN: %classic-remarks %s 2>&1 | FileCheck %s

; The branch is decided both for a constant and for a variable.
; CHECK: 'f' inlined into 'caller' with (cost=-35, threshold=337)
; CHECK: 'f' inlined into 'caller' with (cost=-5, threshold=337)

declare void @general()

define void @f(i32 %x) {
  %known = call i1 @llvm.is.constant.i32(i32 %x)
  br i1 %known, label %done, label %slow
slow:
  call void @general()
  br label %done
done:
  ret void
}

define void @caller(i32 %x) {
  call void @f(i32 1)
  call void @f(i32 %x)
  ret void
}
