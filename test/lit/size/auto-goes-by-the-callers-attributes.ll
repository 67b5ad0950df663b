; RUN: %ir-decisions | FileCheck %s --check-prefixes=SMALL,SPEED
; RUN: %ir-decisions -inlay-policy=size | FileCheck %s --check-prefixes=SMALL,SIZE
; RUN: %ir-decisions -inlay-policy=speed | FileCheck %s --check-prefixes=FAST,SPEED
; RUN: %ir-decisions -inlay-policy=classic | FileCheck %s --check-prefix=CLASSIC --implicit-check-not="in bytes"

; The threshold is what the two saved cycles are worth.
; SMALL-DAG: inlined into 'smallest' {{.*}} threshold=1) in bytes
; SMALL-DAG: inlined into 'small' {{.*}} threshold={{[2-9]}}) in bytes
; SIZE-DAG: inlined into 'plain' {{.*}} threshold={{[2-9]}}) in bytes
; SPEED-DAG: inlined into 'plain' {{.*}} threshold={{[0-9][0-9]}}) in bytes
; FAST-DAG: inlined into 'smallest' {{.*}} threshold={{[0-9][0-9]}}) in bytes
; CLASSIC: inlined into 'plain' with (cost={{[^)]*}}){{$}}

define void @callee() minsize optsize {
  ret void
}

define void @smallest() minsize {
  call void @callee()
  ret void
}

define void @small() optsize {
  call void @callee()
  ret void
}

define void @plain() {
  call void @callee()
  ret void
}
