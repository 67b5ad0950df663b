; RUN: %stock-remarks %s 2>&1 | FileCheck %s
; RUN: %classic-remarks %s 2>&1 | FileCheck %s

; 25 for the outer loop, and nothing for the one inside it.
; CHECK: 'f' inlined into 'small' with (cost=-25, threshold=50)
; CHECK: 'f' inlined into 'smallest' with (cost=0, threshold=5)

define void @f(i1 %c) {
  br label %outer
outer:
  br label %inner
inner:
  br i1 %c, label %inner, label %latch
latch:
  br i1 %c, label %outer, label %done
done:
  ret void
}

define void @small(i1 %c) optsize {
  call void @f(i1 %c)
  ret void
}

define void @smallest(i1 %c) minsize optsize {
  call void @f(i1 %c)
  ret void
}
