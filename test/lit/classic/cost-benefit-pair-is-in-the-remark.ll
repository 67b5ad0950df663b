; RUN: %stock-remarks %s 2>&1 | FileCheck %s
; RUN: %classic-remarks -pass-remarks-output=%t.yaml %s 2>&1 | FileCheck %s --check-prefixes=CHECK,PAIR
; RUN: FileCheck %s --check-prefix=RECORD < %t.yaml

; The size is the cost less an allowance of 100. Each of the 2000 calls saves
; its set-up of 35, and 5 more where the product folds.
; CHECK:     'f' inlined into 'caller' with (cost=always): benefit over cost
; PAIR-SAME: (size cost=600, cycle savings=80000)
; CHECK:     'f' not inlined into 'caller' because it should never be inlined (cost=never): cost over benefit
; PAIR-SAME: (size cost=600, cycle savings=70000)

; RECORD: - SizeCost: '600'
; RECORD: - CycleSavings: '80000'

define i32 @f(i32 %x) "function-inline-cost"="700" !prof !{!"function_entry_count", i64 4000} {
  %square = mul i32 %x, %x
  ret i32 %square
}

define void @caller(i32 %x) !prof !{!"function_entry_count", i64 2000} {
  call i32 @f(i32 3)
  call i32 @f(i32 %x)
  ret void
}

; A count of 1000 or more is hot, and one of 10 or less is cold.
!llvm.module.flags = !{!0}
!0 = !{i32 1, !"ProfileSummary", !{
  !{!"ProfileFormat", !"InstrProf"}, !{!"TotalCount", i64 100000}, !{!"MaxCount", i64 5000},
  !{!"MaxInternalCount", i64 5000}, !{!"MaxFunctionCount", i64 5000},
  !{!"NumCounts", i64 30}, !{!"NumFunctions", i64 5},
  !{!"DetailedSummary", !{!{i32 990000, i64 1000, i32 10}, !{i32 999999, i64 10, i32 20}}}}}
