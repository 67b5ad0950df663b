; RUN: %stock-remarks %s 2>&1 | FileCheck %s
; RUN: %classic-remarks %s 2>&1 | FileCheck %s

; CHECK: 'f' not inlined into 'caller' because it should never be inlined (cost=never): blockaddress used outside of callbr

@label = global ptr blockaddress(@f, %done)

define void @f() {
  br label %done
done:
  ret void
}

define void @caller() {
  call void @f()
  ret void
}
