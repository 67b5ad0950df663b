; RUN: %stock-remarks %s 2>&1 | FileCheck %s
; RUN: %classic-remarks %s 2>&1 | FileCheck %s

; Neither the comparison nor the branch of an implicit check costs anything.
; CHECK: 'explicit' inlined into 'caller' with (cost=-25, threshold=225)
; CHECK: 'implicit' inlined into 'caller' with (cost=-35, threshold=225)

define void @explicit(ptr %p) {
  %none = icmp eq ptr %p, null
  br i1 %none, label %fail, label %done
fail:
  unreachable
done:
  ret void
}

define void @implicit(ptr %p) {
  %none = icmp eq ptr %p, null
  br i1 %none, label %fail, label %done, !make.implicit !{}
fail:
  unreachable
done:
  ret void
}

define void @caller(ptr %p, ptr %q) {
  call void @explicit(ptr %p)
  call void @implicit(ptr %q)
  ret void
}
