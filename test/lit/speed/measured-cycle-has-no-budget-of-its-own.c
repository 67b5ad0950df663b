// An interpreter's helpers all reach its main loop again. A guess may copy only
// a little of such a cycle, but a profile knows which copies pay.

// RUN: %clang -O2 -fprofile-generate %s -o %t.train
// RUN: env LLVM_PROFILE_FILE=%t.profraw %t.train > %t.expected
// RUN: llvm-profdata merge %t.profraw -o %t.profdata
// RUN: %inlay cc -O2 -fprofile-use=%t.profdata %s -o %t %remarks | FileCheck %s --implicit-check-not='over the budget'
// RUN: %t | diff %t.expected -

// A plan pays no heed to counts, so the budget still binds it.
// RUN: echo '{version: 1, pins: [{callee: step, inline: always}]}' > %t.plan
// RUN: %inlay cc -O2 -fprofile-use=%t.profdata --inlay-plan=%t.plan -c %s -o %t.o 2>&1 | FileCheck %s --check-prefix=PLAN
// PLAN: 'always' is not followed {{.*}} copies of a cycle of calls

// CHECK-COUNT-16: 'step' inlined into 'run' with (cost={{[3-9][0-9][0-9]}},

#include "../size/Inputs/work.h"
#include <stdio.h>

volatile unsigned port;

void run(unsigned rounds);

void step(unsigned x) {
  TIMES4(TIMES4(WORK(x) WORK(x + 1)))
  if (x == 7)
    run(0);
}

__attribute__((noinline)) void run(unsigned rounds) {
  for (unsigned i = 0; i < rounds; ++i) {
    TIMES4(TIMES4(step(port + i);))
  }
}

// Many counters that stay at zero lower the mean count.
void idle(unsigned x) { TIMES4(TIMES4(TIMES4(TIMES4(if (port == x) putchar('.');)))) }

int main(void) {
  run(10000);
  printf("%u\n", port);
}
