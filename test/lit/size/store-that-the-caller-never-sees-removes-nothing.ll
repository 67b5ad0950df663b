; RUN: %ir-decisions | FileCheck %s --implicit-check-not="caller's code"

; One callee writes to its own copy. The other overwrites what the caller
; stored, in a walk that does not follow memory because of the dynamic alloca.
; CHECK-DAG: 'by_value' {{.*}}inlined into 'passes_copy' {{.*}} in bytes
; CHECK-DAG: 'overwrites' {{.*}}inlined into 'stores_first' {{.*}} in bytes

declare void @report()

define void @by_value(ptr byval(i32) %p) {
  store i32 0, ptr %p
  ret void
}

define void @overwrites(ptr %p, i32 %x, i32 %length) {
  %scratch = alloca i8, i32 %length
  store i32 %x, ptr %p
  ret void
}

define void @passes_copy(ptr %p) minsize optsize {
  call void @by_value(ptr byval(i32) %p)
  %held = load i32, ptr %p
  %zero = icmp eq i32 %held, 0
  br i1 %zero, label %done, label %other
other:
  call void @report()
  br label %done
done:
  ret void
}

define void @stores_first(ptr %p, i32 %x) minsize optsize {
  store i32 0, ptr %p
  call void @overwrites(ptr %p, i32 %x, i32 4)
  %held = load i32, ptr %p
  %zero = icmp eq i32 %held, 0
  br i1 %zero, label %done, label %other
other:
  call void @report()
  br label %done
done:
  ret void
}
