// Both the head and the whole are worth more than any site may spend. The whole
// is worth more, since half of the calls go past the guard.

// RUN: %clang -O2 -fprofile-generate %s -o %t.train
// RUN: env LLVM_PROFILE_FILE=%t.profraw %t.train > %t.expected
// RUN: llvm-profdata merge %t.profraw -o %t.profdata
// RUN: %inlay cc -O2 -fprofile-use=%t.profdata %s -o %t %remarks | FileCheck %s --implicit-check-not=head
// RUN: %t | diff %t.expected -

// CHECK: 'step' inlined into 'busy'

#include "../size/Inputs/work.h"
#include <stdio.h>

volatile unsigned port;

void step(unsigned x) {
  if (x & 1)
    return;
  TIMES4(TIMES4(WORK(x)))
}

__attribute__((noinline)) void busy(unsigned rounds) {
  for (unsigned i = 0; i < rounds; ++i)
    step(i * i / 3);
}

// Many counters that stay at zero lower the mean count.
void idle(unsigned x) { TIMES4(TIMES4(TIMES4(TIMES4(if (port == x) putchar('.');)))) }

int main(void) {
  busy(100000);
  printf("%u\n", port);
}
