// DEFINE: %{flags} = -O2 -S -emit-llvm -mllvm -inline-remark-attribute %s -o -

// RUN: %clang %{flags} -Rpass-missed=inline | FileCheck %s
// RUN: %classic-cc %{flags} -Rpass-missed=inline | FileCheck %s
// RUN: %classic-cc %{flags} | FileCheck %s

// Without the remark, stock records the figures at which it stopped.
// CHECK: "inline-remark"="(cost=820, threshold=337)"

// RUN: %classic-cc -O2 -c %s -o %t.o -fsave-optimization-record -foptimization-record-file=%t.yaml
// RUN: FileCheck %s --check-prefix=RECORD < %t.yaml
// RECORD:      Name: TooCostly
// RECORD:      - Cost: '820'
// RECORD-NEXT: - String: ', threshold='
// RECORD-NEXT: - Threshold: '337'

void sink(int);

#define FOUR(x) (sink(x), sink((x) + 1), sink((x) * 3), sink((x) ^ 9))

void bulky(int x) { FOUR(x), FOUR(x), FOUR(x), FOUR(x), FOUR(x), FOUR(x); }

void user(int x) {
  bulky(x);
  sink(0);
}
