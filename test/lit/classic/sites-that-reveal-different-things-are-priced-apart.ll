; RUN: %stock-remarks %s 2>&1 | FileCheck %s
; RUN: %classic-remarks %s 2>&1 | FileCheck %s

; One callee, in turn with two objects, one object, and offsets that decide the branch each way.
; CHECK: 'f' inlined into 'caller' with (cost=0, threshold=225)
; CHECK: 'f' inlined into 'caller' with (cost=-40, threshold=337)
; CHECK: 'f' inlined into 'caller' with (cost=-10, threshold=337)
; CHECK: 'f' inlined into 'caller' with (cost=-40, threshold=337)

declare void @work()

define void @f(ptr %a, ptr %b) {
  %before = icmp ult ptr %a, %b
  br i1 %before, label %busy, label %done
busy:
  call void @work()
  br label %done
done:
  ret void
}

define void @caller(ptr %p, ptr %q) {
  %later = getelementptr inbounds i8, ptr %p, i64 8
  call void @f(ptr %p, ptr %q)
  call void @f(ptr %p, ptr %p)
  call void @f(ptr %p, ptr %later)
  call void @f(ptr %later, ptr %p)
  ret void
}
