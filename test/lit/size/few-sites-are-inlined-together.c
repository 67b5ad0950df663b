// RUN: %decisions | FileCheck %s
// CHECK: 'step' inlined into 'left' {{.*}} {{[0-9]+}} other sites, -{{[0-9]+}} callee removed
// CHECK: 'step' inlined into 'right'
// RUN: llvm-nm %t.o | FileCheck %s --check-prefix=SYMBOLS --implicit-check-not=step
// SYMBOLS: T left

#include "Inputs/work.h"

static void step(void) { WORK(1) }

void left(void) {
  step();
  port = 1;
}
void right(void) {
  step();
  port = 2;
}
