; RUN: %stock-remarks -inline-enable-cost-benefit-analysis=false %s 2>&1 | FileCheck %s
; RUN: %classic-remarks -inline-enable-cost-benefit-analysis=false %s 2>&1 | FileCheck %s
; RUN: %stock-remarks -inline-enable-cost-benefit-analysis=false -hot-callsite-threshold=900 %s 2>&1 | FileCheck %s --check-prefix=FLAG
; RUN: %classic-remarks -inline-enable-cost-benefit-analysis=false -hot-callsite-threshold=900 %s 2>&1 | FileCheck %s --check-prefix=FLAG

; A site that is neither hot nor cold goes by the heat of its callee.
; CHECK: 'popular' inlined into 'hot' with (cost=-30, threshold=4500)
; CHECK: 'popular' inlined into 'warm' with (cost=-30, threshold=487)
; CHECK: 'ordinary' inlined into 'warm' with (cost=-30, threshold=337)
; CHECK: 'popular' inlined into 'cold' with (cost=-30, threshold=45)
; FLAG: 'popular' inlined into 'hot' with (cost=-30, threshold=1350)
; FLAG: 'popular' inlined into 'warm' with (cost=-30, threshold=487)
; FLAG: 'ordinary' inlined into 'warm' with (cost=-30, threshold=337)
; FLAG: 'popular' inlined into 'cold' with (cost=-30, threshold=45)

define void @popular() !prof !{!"function_entry_count", i64 5000} {
  ret void
}

define void @ordinary() !prof !{!"function_entry_count", i64 500} {
  ret void
}

define void @hot() !prof !{!"function_entry_count", i64 1000} {
  call void @popular()
  ret void
}

define void @warm() !prof !{!"function_entry_count", i64 100} {
  call void @popular()
  call void @ordinary()
  ret void
}

define void @cold() !prof !{!"function_entry_count", i64 10} {
  call void @popular()
  ret void
}

; A count of 1000 or more is hot, and one of 10 or less is cold.
!llvm.module.flags = !{!0}
!0 = !{i32 1, !"ProfileSummary", !{
  !{!"ProfileFormat", !"InstrProf"}, !{!"TotalCount", i64 100000}, !{!"MaxCount", i64 5000},
  !{!"MaxInternalCount", i64 5000}, !{!"MaxFunctionCount", i64 5000},
  !{!"NumCounts", i64 30}, !{!"NumFunctions", i64 5},
  !{!"DetailedSummary", !{!{i32 990000, i64 1000, i32 10}, !{i32 999999, i64 10, i32 20}}}}}
