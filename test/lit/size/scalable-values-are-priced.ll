; RUN: %ir-decisions -mtriple=aarch64-linux-gnu -mattr=+sve | FileCheck %s
; CHECK-DAG: 'first_lane' {{.*}}inlined into 'stores_tuple' {{.*}} in bytes
; CHECK-DAG: 'copies' {{.*}}inlined into 'passes_vector' {{.*}} in bytes

%tuple = type {<vscale x 4 x i32>, <vscale x 4 x i32>}

declare void @take(ptr byval(<vscale x 4 x i32>))

define i32 @first_lane(ptr %p) {
  %lane = load i32, ptr %p
  ret i32 %lane
}

define i32 @stores_tuple(ptr %p) minsize optsize {
  store %tuple {<vscale x 4 x i32> splat (i32 7), <vscale x 4 x i32> splat (i32 8)}, ptr %p
  %lane = call i32 @first_lane(ptr %p)
  ret i32 %lane
}

define void @copies(i32 %unused, ptr %p) {
  call void @take(ptr byval(<vscale x 4 x i32>) %p)
  ret void
}

define void @passes_vector(i32 %x, ptr %p) minsize optsize {
  call void @copies(i32 %x, ptr %p)
  ret void
}
