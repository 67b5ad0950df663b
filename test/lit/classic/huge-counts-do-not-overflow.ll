; RUN: %stock-remarks %s 2>&1 | FileCheck %s
; RUN: %classic-remarks %s 2>&1 | FileCheck %s --check-prefixes=CHECK,PAIR

; 40 times 2^62 is a multiple of 2^64, so in 64 bits nothing would be saved.
; CHECK:     'f' inlined into 'caller' with (cost=always): benefit over cost
; PAIR-SAME: (size cost=1, cycle savings=184467440737095516160)

define i32 @f(i32 %x) !prof !{!"function_entry_count", i64 4611686018427387904} {
  %square = mul i32 %x, %x
  ret i32 %square
}

define void @caller() !prof !{!"function_entry_count", i64 4611686018427387904} {
  call i32 @f(i32 3)
  ret void
}

; A count of 1000 or more is hot, and one of 10 or less is cold.
!llvm.module.flags = !{!0}
!0 = !{i32 1, !"ProfileSummary", !{
  !{!"ProfileFormat", !"InstrProf"}, !{!"TotalCount", i64 100000}, !{!"MaxCount", i64 5000},
  !{!"MaxInternalCount", i64 5000}, !{!"MaxFunctionCount", i64 5000},
  !{!"NumCounts", i64 30}, !{!"NumFunctions", i64 5},
  !{!"DetailedSummary", !{!{i32 990000, i64 1000, i32 10}, !{i32 999999, i64 10, i32 20}}}}}
