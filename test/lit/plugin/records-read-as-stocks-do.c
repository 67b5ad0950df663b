// DEFINE: %{flags} = -Oz -c %s -o %t.o -Rpass-missed=inline -fsave-optimization-record -foptimization-record-passes=inline

// RUN: %clang %{flags} -foptimization-record-file=%t.stock.yaml
// RUN: %classic-cc %{flags} -foptimization-record-file=%t.inlay.yaml
// RUN: diff %t.stock.yaml %t.inlay.yaml
// RUN: FileCheck %s < %t.inlay.yaml

// CHECK:      --- !Passed
// CHECK-NEXT: Pass: inline
// CHECK-NEXT: Name: Inlined
// CHECK:      - Callee: square
// CHECK:      Name: TooCostly
// CHECK:      - Callee: busy
// CHECK:      Name: NeverInline
// CHECK:      - Reason: noinline function attribute

void work(void);

int square(int x) { return x * x; }
void busy(void) { work(), work(), work(); }
__attribute__((noinline)) void apart(void) { work(); }

int user(int x) {
  int a = square(x);
  busy();
  apart();
  return a;
}
