; RUN: %stock-remarks %s 2>&1 | FileCheck %s
; RUN: %classic-remarks %s 2>&1 | FileCheck %s

; CHECK: 'f' not inlined into 'caller' because it should never be inlined (cost=never): indirect branch

define void @f(ptr %to) {
  indirectbr ptr %to, [label %done]
done:
  ret void
}

define void @caller(ptr %to) {
  call void @f(ptr %to)
  ret void
}
