; RUN: %stock-remarks %s 2>&1 | FileCheck %s
; RUN: %classic-remarks %s 2>&1 | FileCheck %s
; RUN: %stock-remarks -inline-cold-callsite-threshold=10 %s 2>&1 | FileCheck %s --check-prefix=LEVEL
; RUN: %classic-remarks -inline-cold-callsite-threshold=10 %s 2>&1 | FileCheck %s --check-prefix=LEVEL
; RUN: %stock-remarks -cold-callsite-rel-freq=0 %s 2>&1 | FileCheck %s --check-prefix=WARM
; RUN: %classic-remarks -cold-callsite-rel-freq=0 %s 2>&1 | FileCheck %s --check-prefix=WARM

; The site runs once in 100 calls.
; CHECK: 'f' inlined into 'caller' with (cost=-30, threshold=45)
; LEVEL: 'f' inlined into 'caller' with (cost=-30, threshold=10)
; WARM: 'f' inlined into 'caller' with (cost=-15030, threshold=337)

define internal void @f() {
  ret void
}

define void @caller(i1 %c) {
  br i1 %c, label %rare, label %done, !prof !{!"branch_weights", i32 1, i32 99}
rare:
  call void @f()
  br label %done
done:
  ret void
}
