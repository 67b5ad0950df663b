; RUN: %stock-remarks -passes='default<O2>' %s 2>&1 | FileCheck %s --check-prefix=O2
; RUN: %classic-remarks -passes='default<O2>' %s 2>&1 | FileCheck %s --check-prefix=O2
; RUN: %stock-remarks -passes='default<O3>' %s 2>&1 | FileCheck %s --check-prefix=O3
; RUN: %classic-remarks -passes='default<O3>' %s 2>&1 | FileCheck %s --check-prefix=O3
; RUN: %stock-remarks -passes='default<O2>' -locally-hot-callsite-threshold=800 %s 2>&1 | FileCheck %s --check-prefix=FLAG
; RUN: %classic-remarks -passes='default<O2>' -locally-hot-callsite-threshold=800 %s 2>&1 | FileCheck %s --check-prefix=FLAG
; RUN: %stock-remarks -passes='default<O3>' -hot-callsite-rel-freq=200 %s 2>&1 | FileCheck %s --check-prefix=RARE
; RUN: %classic-remarks -passes='default<O3>' -hot-callsite-rel-freq=200 %s 2>&1 | FileCheck %s --check-prefix=RARE

; The site runs 100 times for each call.
; O2: 'f' inlined into 'caller' with (cost=0, threshold=337)
; O3: 'f' inlined into 'caller' with (cost=0, threshold=787)
; FLAG: 'f' inlined into 'caller' with (cost=0, threshold=1200)
; RARE: 'f' inlined into 'caller' with (cost=0, threshold=375)

declare i1 @more()

define i1 @f() {
  %r = call i1 @more()
  ret i1 %r
}

define void @caller() {
  br label %loop
loop:
  %again = call i1 @f()
  br i1 %again, label %loop, label %done, !prof !{!"branch_weights", i32 99, i32 1}
done:
  ret void
}
