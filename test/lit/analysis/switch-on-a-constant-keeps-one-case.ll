; RUN: %stock-remarks %s 2>&1 | FileCheck %s
; RUN: %classic-remarks %s 2>&1 | FileCheck %s

; The sites take the cheap case, the dear case and the default.
; CHECK: 'f' inlined into 'caller' with (cost=-35, threshold=337)
; CHECK: 'f' inlined into 'caller' with (cost=25, threshold=337)
; CHECK: 'f' inlined into 'caller' with (cost=-5, threshold=337)

declare void @work()

define void @f(i32 %x) {
  switch i32 %x, label %other [ i32 0, label %done
                                i32 1, label %dear ]
dear:
  call void @work()
  br label %other
other:
  call void @work()
  br label %done
done:
  ret void
}

define void @caller() {
  call void @f(i32 0)
  call void @f(i32 1)
  call void @f(i32 9)
  ret void
}
