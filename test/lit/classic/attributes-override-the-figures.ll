; RUN: %stock-remarks %s 2>&1 | FileCheck %s
; RUN: %classic-remarks %s 2>&1 | FileCheck %s

; CHECK: 'f' not inlined into 'caller' because too costly to inline (cost=400, threshold=337)
; CHECK: 'f' not inlined into 'caller' because too costly to inline (cost=-30, threshold=-50)
; CHECK: 'f' inlined into 'caller' with (cost=300, threshold=337)

define void @f() {
  ret void
}

define void @caller() {
  call void @f() "function-inline-cost"="400"
  call void @f() "function-inline-threshold"="-50"
  call void @f() "function-inline-cost"="100" "function-inline-cost-multiplier"="3"
  ret void
}
