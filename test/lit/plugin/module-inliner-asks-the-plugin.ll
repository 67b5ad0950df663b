; RUN: %classic-remarks -passes='require<profile-summary>,module-inline' %s 2>&1 | FileCheck %s

; Only Inlay's remark shows the pair.
; CHECK: 'f' inlined into 'caller' with (cost=always): benefit over cost (size cost=1, cycle savings=30000)

define void @f() !prof !{!"function_entry_count", i64 1000} {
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
