// RUN: %decisions -Os | FileCheck %s
// CHECK-DAG: 'step' inlined into 'looping' with (cost={{[1-9][0-9]*}},
// CHECK-DAG: 'step' not inlined into 'straight'
// CHECK-DAG: 'large' not inlined into 'looping'

// RUN: %decisions -Oz | FileCheck %s --check-prefix=MINSIZE
// MINSIZE: 'step' not inlined into 'looping'

#include "Inputs/work.h"

void tick(void);

void step(unsigned x) { WORK(x) }
void large(unsigned x) { TIMES16(TIMES4(WORK(x))) }

void straight(void) {
  tick();
  step(port);
  TIMES16(TIMES16(WORK(1)))
}

void looping(unsigned n) {
  for (unsigned i = 0; i < n; ++i) {
    large(i);
    for (unsigned j = 0; j < n; ++j)
      for (unsigned k = 0; k < n; ++k)
        step(k);
  }
}
