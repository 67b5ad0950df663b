; RUN: %stock-remarks %s 2>&1 | FileCheck %s
; RUN: %classic-remarks %s 2>&1 | FileCheck %s

; Both sites pay 25 for the loop. The second also pays for its branch.
; CHECK: 'f' inlined into 'caller' with (cost=-15, threshold=5)
; CHECK: 'f' inlined into 'caller' with (cost=-10, threshold=5)

define void @f(i1 %enter, i1 %again) {
  br i1 %enter, label %loop, label %done
loop:
  br i1 %again, label %loop, label %done
done:
  ret void
}

define void @caller(i1 %c) minsize optsize {
  call void @f(i1 false, i1 %c)
  call void @f(i1 true, i1 %c)
  ret void
}
