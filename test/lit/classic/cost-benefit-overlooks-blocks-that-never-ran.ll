; RUN: %stock-remarks -inline-size-allowance=0 -inline-savings-multiplier=1 -inline-savings-profitable-multiplier=1 %s 2>&1 | FileCheck %s
; RUN: %classic-remarks -inline-size-allowance=0 -inline-savings-multiplier=1 -inline-savings-profitable-multiplier=1 %s 2>&1 | FileCheck %s

; The two callees differ only in whether their calls ran in training.
; CHECK: 'never' inlined into 'caller' with (cost=always): benefit over cost
; CHECK: 'often' not inlined into 'caller' because it should never be inlined (cost=never): cost over benefit

declare void @work()

define void @never(i1 %c) !prof !{!"function_entry_count", i64 1000} {
  br i1 %c, label %busy, label %done, !prof !{!"branch_weights", i32 0, i32 1000}
busy:
  call void @work()
  call void @work()
  call void @work()
  br label %done
done:
  ret void
}

define void @often(i1 %c) !prof !{!"function_entry_count", i64 1000} {
  br i1 %c, label %busy, label %done, !prof !{!"branch_weights", i32 500, i32 500}
busy:
  call void @work()
  call void @work()
  call void @work()
  br label %done
done:
  ret void
}

define void @caller(i1 %c) !prof !{!"function_entry_count", i64 1000} {
  call void @never(i1 %c)
  call void @often(i1 %c)
  ret void
}

; A count of 1000 or more is hot, and one of 10 or less is cold.
!llvm.module.flags = !{!0}
!0 = !{i32 1, !"ProfileSummary", !{
  !{!"ProfileFormat", !"InstrProf"}, !{!"TotalCount", i64 100000}, !{!"MaxCount", i64 5000},
  !{!"MaxInternalCount", i64 5000}, !{!"MaxFunctionCount", i64 5000},
  !{!"NumCounts", i64 30}, !{!"NumFunctions", i64 5},
  !{!"DetailedSummary", !{!{i32 990000, i64 1000, i32 10}, !{i32 999999, i64 10, i32 20}}}}}
