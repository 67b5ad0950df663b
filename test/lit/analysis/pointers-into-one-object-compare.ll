; RUN: %stock-remarks %s 2>&1 | FileCheck %s
; RUN: %classic-remarks %s 2>&1 | FileCheck %s

; The comparison folds for one object, but not for two, nor without `inbounds`.
; CHECK: 'f' inlined into 'caller' with (cost=-40, threshold=337)
; CHECK: 'f' inlined into 'caller' with (cost=-35, threshold=337)
; CHECK: 'f' inlined into 'caller' with (cost=-35, threshold=337)

define i1 @f(ptr %begin, ptr %end) {
  %next = getelementptr inbounds i32, ptr %begin, i64 1
  %more = icmp ult ptr %next, %end
  ret i1 %more
}

define void @caller(ptr %p, ptr %q) {
  %inside = getelementptr inbounds i8, ptr %p, i64 16
  %anywhere = getelementptr i8, ptr %p, i64 16
  call i1 @f(ptr %p, ptr %inside)
  call i1 @f(ptr %p, ptr %q)
  call i1 @f(ptr %p, ptr %anywhere)
  ret void
}
