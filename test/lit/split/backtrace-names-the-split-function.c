// RUN: %inlay cc -O2 -g %s -o %t %remarks | FileCheck %s --check-prefix=SPLIT
// SPLIT: 'next' split {{.*}} outlined

// RUN: gdb -nx -batch -ex 'break marker' -ex run -ex backtrace %t | FileCheck %s
// CHECK: #0 {{.*}}marker (
// CHECK: #1 {{.*}} in next ({{.*}}) at {{.*}}.c:[[@LINE+13]]
// CHECK: main (

#include "Inputs/slow.h"

int calls;

__attribute__((noinline)) void marker(void) { rounds = rounds; }

int next(int x) {
  if (RARELY(++calls % 3 == 0)) {
    SLOW(x)
    SLOW(calls)
    marker();
    SLOW(x)
  }
  return x + calls;
}

int main(void) {
  OFTEN (i) {
    STEP(next(i))
  }
}
