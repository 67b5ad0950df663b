; Each constant that a callee may return can be threaded into the caller's
; branch, but only if its path is live at this site.

; RUN: %inlay-opt -passes=inliner-wrapper -pass-remarks=inline -pass-remarks-missed=inline -disable-output %s 2>&1 | FileCheck %s

; CHECK-DAG: 'plain' {{.*}}into 'calls_plain' {{.*}} [[#%d,CREDIT:]] caller's code
; CHECK-DAG: 'guarded' {{.*}}into 'calls_guarded' {{.*}} [[#CREDIT]] caller's code

target triple = "x86_64-unknown-linux-gnu"

declare i1 @ask()
declare void @act()

define i1 @plain(i32 %mode) minsize optsize {
  %answer = call i1 @ask()
  ret i1 %answer
}

define i1 @guarded(i32 %mode) minsize optsize {
entry:
  switch i32 %mode, label %asking [i32 1, label %one
                                   i32 2, label %two]
one:
  br label %done
two:
  br label %done
asking:
  %answer = call i1 @ask()
  br label %done
done:
  %result = phi i1 [true, %one], [false, %two], [%answer, %asking]
  ret i1 %result
}

define void @calls_plain() minsize optsize {
  %result = call i1 @plain(i32 0)
  br i1 %result, label %yes, label %no
yes:
  call void @act()
  br label %no
no:
  ret void
}

define void @calls_guarded() minsize optsize {
  %result = call i1 @guarded(i32 0)
  br i1 %result, label %yes, label %no
yes:
  call void @act()
  br label %no
no:
  ret void
}
