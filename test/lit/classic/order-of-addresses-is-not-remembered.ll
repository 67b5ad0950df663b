; RUN: %stock-remarks %s 2>&1 | FileCheck %s
; RUN: %classic-remarks %s 2>&1 | FileCheck %s

; Both sites pass pointers 8 bytes apart, but LLVM compares the offsets without a sign.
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

define void @caller(ptr %p) {
  %earlier = getelementptr inbounds i8, ptr %p, i64 -8
  %later = getelementptr inbounds i8, ptr %p, i64 8
  call void @f(ptr %p, ptr %later)
  call void @f(ptr %earlier, ptr %p)
  ret void
}
