// RUN: %clang -Os -fprofile-instr-generate %s -o %t.train
// RUN: env LLVM_PROFILE_FILE=%t.profraw %t.train > %t.expected
// RUN: llvm-profdata merge %t.profraw -o %t.profdata
// RUN: %inlay cc -Os -fprofile-instr-use=%t.profdata %s -o %t %remarks | FileCheck %s
// RUN: %t | diff %t.expected -

// Without counts, the deeper loop would look the hotter.
// CHECK-DAG: 'step' inlined into 'busy' with (cost={{[1-9][0-9]*}},
// CHECK-DAG: 'step' not inlined into 'idle'

#include "Inputs/work.h"
#include <stdio.h>

volatile unsigned port;

void step(unsigned x, unsigned mask) { WORK((x & ~mask) + (mask >> 2)) }

__attribute__((noinline)) void busy(unsigned x) {
  step(x, 0);
  putchar('0' + port % 8);
}

__attribute__((noinline)) void idle(unsigned n) {
  for (unsigned i = 0; i < n; ++i)
    for (unsigned j = 0; j < n; ++j)
      step(j, 0), putchar('.');
}

int main(int argc, char **argv) {
  (void)argv;
  idle(argc);
  for (unsigned i = 0; i < 10000; ++i)
    busy(i);
}
