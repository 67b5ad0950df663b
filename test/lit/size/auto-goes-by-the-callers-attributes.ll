; RUN: %ir-decisions | FileCheck %s --check-prefixes=SMALL,PLAIN-POINTS
; RUN: %ir-decisions -inlay-policy=size | FileCheck %s --check-prefixes=SMALL,PLAIN-BYTES
; RUN: %ir-decisions -inlay-policy=classic | FileCheck %s --check-prefix=PLAIN-POINTS --implicit-check-not="in bytes"

; SMALL-DAG: inlined into 'smallest' {{.*}} in bytes
; SMALL-DAG: inlined into 'small' {{.*}} in bytes
; PLAIN-BYTES-DAG: inlined into 'plain' {{.*}} in bytes
; PLAIN-POINTS-DAG: inlined into 'plain' with (cost={{[^)]*}}){{$}}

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
