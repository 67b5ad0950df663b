; RUN: %stock-remarks %s 2>&1 | FileCheck %s
; RUN: %classic-remarks %s 2>&1 | FileCheck %s

; A live store costs 5, and brings back both repeats even though it follows them.
; CHECK: 'f' inlined into 'caller' with (cost=-40, threshold=337)
; CHECK: 'f' inlined into 'caller' with (cost=-25, threshold=337)

define void @f(ptr %p, ptr %q, i1 %write) {
  load i32, ptr %p
  load i32, ptr %p
  load i32, ptr %p
  br i1 %write, label %store, label %done
store:
  store i32 0, ptr %q
  br label %done
done:
  ret void
}

define void @caller(ptr %p, ptr %q) {
  call void @f(ptr %p, ptr %q, i1 false)
  call void @f(ptr %p, ptr %q, i1 true)
  ret void
}
