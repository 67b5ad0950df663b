; RUN: %stock-remarks %s 2>&1 | FileCheck %s
; RUN: %classic-remarks %s 2>&1 | FileCheck %s

; CHECK: 'f' not inlined into 'caller' because it should never be inlined (cost=never): byval arguments without alloca address space

define void @f(ptr addrspace(1) byval(i32) %p) {
  ret void
}

define void @caller(ptr addrspace(1) %p) {
  call void @f(ptr addrspace(1) byval(i32) %p)
  ret void
}
