; RUN: %stock-remarks %s 2>&1 | FileCheck %s
; RUN: %classic-remarks %s 2>&1 | FileCheck %s

; CHECK: 'f' not inlined into 'caller' because it should never be inlined (cost=never): recursive
; CHECK: 'f' inlined into 'caller' with (cost=-35, threshold=337)

define void @f(i1 %again) {
  br i1 %again, label %recurse, label %done
recurse:
  call void @f(i1 %again)
  br label %done
done:
  ret void
}

define void @caller() {
  call void @f(i1 true)
  call void @f(i1 false)
  ret void
}
