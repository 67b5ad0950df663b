; RUN: %stock-remarks %s 2>&1 | FileCheck %s
; RUN: %classic-remarks %s 2>&1 | FileCheck %s
; RUN: %stock-remarks -inline-savings-multiplier=100 %s 2>&1 | FileCheck %s --check-prefix=ACCEPT
; RUN: %classic-remarks -inline-savings-multiplier=100 %s 2>&1 | FileCheck %s --check-prefix=ACCEPT
; RUN: %stock-remarks -inline-size-allowance=900 %s 2>&1 | FileCheck %s --check-prefix=ALLOW
; RUN: %classic-remarks -inline-size-allowance=900 %s 2>&1 | FileCheck %s --check-prefix=ALLOW
; RUN: %stock-remarks -inline-savings-profitable-multiplier=100 %s 2>&1 | FileCheck %s --check-prefix=BETWEEN
; RUN: %classic-remarks -inline-savings-profitable-multiplier=100 %s 2>&1 | FileCheck %s --check-prefix=BETWEEN
; RUN: %stock-remarks -inline-enable-cost-benefit-analysis=false %s 2>&1 | FileCheck %s --check-prefix=OFF
; RUN: %classic-remarks -inline-enable-cost-benefit-analysis=false %s 2>&1 | FileCheck %s --check-prefix=OFF

; The site saves too little for its size. Between the two multipliers, the threshold decides.
; CHECK: 'f' not inlined into 'caller' because it should never be inlined (cost=never): cost over benefit
; ACCEPT: 'f' inlined into 'caller' with (cost=always): benefit over cost
; ALLOW: 'f' inlined into 'caller' with (cost=always): benefit over cost
; BETWEEN: 'f' inlined into 'caller' with (cost=1000, threshold=4500)
; OFF: 'f' inlined into 'caller' with (cost=1000, threshold=4500)

define void @f() "function-inline-cost"="1000" !prof !{!"function_entry_count", i64 1000} {
  ret void
}

define void @caller() !prof !{!"function_entry_count", i64 1000} {
  call void @f()
  ret void
}

; A count of 1000 or more is hot, and one of 10 or less is cold.
!llvm.module.flags = !{!0}
!0 = !{i32 1, !"ProfileSummary", !{
  !{!"ProfileFormat", !"InstrProf"}, !{!"TotalCount", i64 100000}, !{!"MaxCount", i64 5000},
  !{!"MaxInternalCount", i64 5000}, !{!"MaxFunctionCount", i64 5000},
  !{!"NumCounts", i64 30}, !{!"NumFunctions", i64 5},
  !{!"DetailedSummary", !{!{i32 990000, i64 1000, i32 10}, !{i32 999999, i64 10, i32 20}}}}}
