; RUN: %stock-remarks %s 2>&1 | FileCheck %s
; RUN: %classic-remarks %s 2>&1 | FileCheck %s

; A decided branch also keeps the bonus for a callee that does not branch.
; CHECK: 'f' inlined into 'caller' with (cost=-35, threshold=337)
; CHECK: 'f' inlined into 'caller' with (cost=25, threshold=337)
; CHECK: 'f' inlined into 'caller' with (cost=30, threshold=225)

declare void @work()

define void @f(i1 %c) {
  br i1 %c, label %slow, label %done
slow:
  call void @work()
  br label %slower
slower:
  call void @work()
  br label %done
done:
  ret void
}

define void @caller(i1 %c) {
  call void @f(i1 false)
  call void @f(i1 true)
  call void @f(i1 %c)
  ret void
}
