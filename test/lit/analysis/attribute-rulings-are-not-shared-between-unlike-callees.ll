; RUN: %stock-remarks %s 2>&1 | FileCheck %s
; RUN: %classic-remarks %s 2>&1 | FileCheck %s

; The plain callee comes first, so that its "yes" is there to be reused wrongly.
; CHECK: 'plain' inlined into 'caller' with (cost=-30, threshold=337)
; CHECK: 'sanitized' not inlined into 'caller' because it should never be inlined (cost=never): conflicting attributes
; CHECK: 'null_is_valid' not inlined into 'caller' because it should never be inlined (cost=never): nullptr definitions incompatible
; CHECK: 'coroutine' not inlined into 'caller' because it should never be inlined (cost=never): unsplited coroutine call

define void @plain() {
  ret void
}

define void @sanitized() sanitize_address {
  ret void
}

define void @null_is_valid() null_pointer_is_valid {
  ret void
}

define void @coroutine() presplitcoroutine {
  ret void
}

define void @caller() {
  call void @plain()
  call void @sanitized()
  call void @null_is_valid()
  call void @coroutine()
  ret void
}
