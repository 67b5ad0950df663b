; RUN: %stock-remarks -passes='default<O1>' %s 2>&1 | FileCheck %s --check-prefix=O2
; RUN: %classic-remarks -passes='default<O1>' %s 2>&1 | FileCheck %s --check-prefix=O2
; RUN: %stock-remarks -passes='default<O2>' %s 2>&1 | FileCheck %s --check-prefix=O2
; RUN: %classic-remarks -passes='default<O2>' %s 2>&1 | FileCheck %s --check-prefix=O2
; RUN: %stock-remarks -passes='default<O3>' %s 2>&1 | FileCheck %s --check-prefix=O3
; RUN: %classic-remarks -passes='default<O3>' %s 2>&1 | FileCheck %s --check-prefix=O3
; RUN: %stock-remarks -passes='default<Os>' %s 2>&1 | FileCheck %s --check-prefix=OS
; RUN: %classic-remarks -passes='default<Os>' %s 2>&1 | FileCheck %s --check-prefix=OS
; RUN: %stock-remarks -passes='default<Oz>' %s 2>&1 | FileCheck %s --check-prefix=OZ
; RUN: %classic-remarks -passes='default<Oz>' %s 2>&1 | FileCheck %s --check-prefix=OZ
; RUN: %stock-remarks -passes='default<Oz>' -inline-threshold=77 %s 2>&1 | FileCheck %s --check-prefix=FLAG
; RUN: %classic-remarks -passes='default<Oz>' -inline-threshold=77 %s 2>&1 | FileCheck %s --check-prefix=FLAG

; The callee branches, so that no bonus is added.
; O2: 'f' inlined into 'caller' with (cost=0, threshold=225)
; O3: 'f' inlined into 'caller' with (cost=0, threshold=250)
; OS: 'f' inlined into 'caller' with (cost=0, threshold=50)
; OZ: 'f' inlined into 'caller' with (cost=0, threshold=5)
; FLAG: 'f' inlined into 'caller' with (cost=0, threshold=77)

declare void @work()

define void @f(i1 %c) {
  br i1 %c, label %busy, label %done
busy:
  call void @work()
  br label %done
done:
  ret void
}

define void @caller(i1 %c) {
  call void @f(i1 %c)
  ret void
}
