// RUN: %decisions -fasynchronous-unwind-tables | FileCheck %s --check-prefix=TABLES
// TABLES: 'step' inlined into 'left' {{.*}} callee removed

// Without that saving, a second copy costs more than the function.
// RUN: %decisions -fno-asynchronous-unwind-tables | FileCheck %s --check-prefix=BARE
// BARE: 'step' not inlined into 'left' {{.*}} saved by removing the callee

#include "Inputs/work.h"

void tick(void);

static void step(void) {
  WORK(1)
  port = 7;
}

void left(void) {
  step();
  tick();
  port = 1;
}
void right(void) {
  step();
  tick();
  port = 2;
}
