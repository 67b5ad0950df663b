; RUN: %stock-remarks %s 2>&1 | FileCheck %s
; RUN: %classic-remarks %s 2>&1 | FileCheck %s

; A chain of tests, one whose last test is certain, a jump table, and a tree.
; CHECK: 'chain' inlined into 'caller' with (cost=-10, threshold=225)
; CHECK: 'exhaustive' inlined into 'caller' with (cost=-20, threshold=225)
; CHECK: 'table' inlined into 'caller' with (cost=30, threshold=225)
; CHECK: 'tree' inlined into 'caller' with (cost=50, threshold=225)

target triple = "x86_64-unknown-linux-gnu"

define void @chain(i32 %x) {
  switch i32 %x, label %done [ i32 0, label %a  i32 500, label %b ]
a: br label %done
b: br label %done
done: ret void
}

define void @exhaustive(i32 %x) {
  switch i32 %x, label %never [ i32 0, label %a  i32 500, label %done ]
a: br label %done
never: unreachable
done: ret void
}

define void @table(i32 %x) {
  switch i32 %x, label %done [ i32 0, label %a  i32 1, label %b  i32 2, label %c
                               i32 3, label %d  i32 7, label %a ]
a: br label %done
b: br label %done
c: br label %done
d: br label %done
done: ret void
}

define void @tree(i32 %x) {
  switch i32 %x, label %done [ i32 0, label %a  i32 1000, label %b  i32 2000, label %a
                               i32 3000, label %b  i32 4000, label %a  i32 5000, label %b ]
a: br label %done
b: br label %done
done: ret void
}

define void @caller(i32 %x) {
  call void @chain(i32 %x)
  call void @exhaustive(i32 %x)
  call void @table(i32 %x)
  call void @tree(i32 %x)
  ret void
}
