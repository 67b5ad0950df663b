// RUN: %clang -O2 -fprofile-generate %s -o %t.train
// RUN: env LLVM_PROFILE_FILE=%t.profraw %t.train > %t.expected
// RUN: llvm-profdata merge %t.profraw -o %t.profdata
// RUN: %inlay cc -O2 -fprofile-use=%t.profdata %s -o %t %remarks | FileCheck %s
// RUN: %t | diff %t.expected -

// CHECK-DAG: 'step' inlined into 'busy' with (cost={{[1-9][0-9]*}},
// CHECK-DAG: 'step' not inlined into 'idle'

#include "../size/Inputs/work.h"
#include <stdio.h>

volatile unsigned port;

void step(unsigned x, unsigned mask) { TIMES4(WORK(x) WORK((x & mask) + 1)) }

__attribute__((noinline)) void busy(unsigned x) {
  for (unsigned i = 0; i < x; ++i)
    step(i, 0);
}

__attribute__((noinline)) void idle(unsigned n) {
  for (unsigned i = 0; i < n; ++i)
    for (unsigned j = 0; j < n; ++j)
      step(j, n), putchar('.');
}

int main(int argc, char **argv) {
  (void)argv;
  idle(argc);
  busy(100000);
  printf("%u\n", port);
}
