; RUN: %stock-remarks %s 2>&1 | FileCheck %s
; RUN: %classic-remarks %s 2>&1 | FileCheck %s

; A hot call, and one that was never sampled. Sampled counts are too rough for cost-benefit analysis.
; CHECK: 'f' inlined into 'caller' with (cost=-30, threshold=4500)
; CHECK: 'f' inlined into 'caller' with (cost=-30, threshold=45)

define void @f() !prof !{!"function_entry_count", i64 5000} {
  ret void
}

define void @caller() !prof !{!"function_entry_count", i64 100} {
  call void @f(), !prof !{!"branch_weights", i32 2000}
  call void @f()
  ret void
}

; A count of 1000 or more is hot, and one of 10 or less is cold.
!llvm.module.flags = !{!0}
!0 = !{i32 1, !"ProfileSummary", !{
  !{!"ProfileFormat", !"SampleProfile"}, !{!"TotalCount", i64 100000}, !{!"MaxCount", i64 5000},
  !{!"MaxInternalCount", i64 5000}, !{!"MaxFunctionCount", i64 5000},
  !{!"NumCounts", i64 30}, !{!"NumFunctions", i64 5},
  !{!"DetailedSummary", !{!{i32 990000, i64 1000, i32 10}, !{i32 999999, i64 10, i32 20}}}}}
