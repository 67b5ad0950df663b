; RUN: %stock-remarks -inline-threshold=30 %s 2>&1 | FileCheck %s --check-prefix=AT
; RUN: %classic-remarks -inline-threshold=30 %s 2>&1 | FileCheck %s --check-prefix=AT
; RUN: %stock-remarks -inline-threshold=31 %s 2>&1 | FileCheck %s --check-prefix=BELOW
; RUN: %classic-remarks -inline-threshold=31 %s 2>&1 | FileCheck %s --check-prefix=BELOW

; AT: 'f' not inlined into 'caller' because too costly to inline (cost=30, threshold=30)
; BELOW: 'f' inlined into 'caller' with (cost=30, threshold=31)

declare void @work()

define void @f(i1 %c) {
  br i1 %c, label %busy, label %done
busy:
  call void @work()
  call void @work()
  br label %done
done:
  ret void
}

define void @caller(i1 %c) {
  call void @f(i1 %c)
  ret void
}
