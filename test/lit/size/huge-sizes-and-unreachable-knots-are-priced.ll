; RUN: %ir-decisions | FileCheck %s
; CHECK-DAG: 'test' {{.*}}inlined into 'huge' {{.*}} in bytes
; CHECK-DAG: 'test' {{.*}}inlined into 'knot' {{.*}} in bytes

define i1 @test(ptr %p) {
  %wide = load i8192, ptr %p
  %zero = icmp eq i8192 %wide, 0
  store i32 1, ptr %p
  ret i1 %zero
}

define i1 @huge() optsize {
  %slot = alloca [9223372036854775807 x i64]
  call void @llvm.memset.p0.i128(ptr %slot, i8 0, i128 -1, i1 false)
  %zero = call i1 @test(ptr %slot)
  ret i1 %zero
}

define void @knot() optsize {
  %slot = alloca i8192
  ret void
dead:
  %self = getelementptr inbounds i8, ptr %self, i64 1
  store i32 1, ptr %self
  store i8192 0, ptr %slot
  %zero = call i1 @test(ptr %slot)
  %flip = xor i1 %flip, %zero
  %other = call i1 @test(ptr %self)
  br i1 %zero, label %spin, label %dead
spin:
  br label %spin
}
