; RUN: %stock-remarks -inline-threshold=1000 %s 2>&1 | FileCheck %s
; RUN: %classic-remarks -inline-threshold=1000 %s 2>&1 | FileCheck %s

; Inlining the first call gives `f` a second loop, which the next call pays for.
; CHECK: 'f' inlined into 'f' with (cost=25, threshold=1000)
; CHECK: 'f' inlined into 'f' with (cost=50, threshold=1000)

declare i1 @more()

define void @f(i1 %top) minsize optsize {
  br label %loop
loop:
  %again = call i1 @more()
  br i1 %again, label %loop, label %after
after:
  br i1 %top, label %twice, label %done
twice:
  call void @f(i1 false)
  call void @f(i1 false)
  br label %done
done:
  ret void
}
