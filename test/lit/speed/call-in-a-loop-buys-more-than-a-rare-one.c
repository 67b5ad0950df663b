// RUN: %decisions -O2 | FileCheck %s
// CHECK-DAG: 'step' inlined into 'often' with (cost={{[1-9][0-9]*}},
// CHECK-DAG: 'step' not inlined into 'seldom'
// CHECK-DAG: 'step' not inlined into 'failing'

// RUN: %decisions -O2 -mllvm -inline-threshold=0 | FileCheck %s --check-prefix=NEVER
// RUN: %decisions -O2 --inlay-policy=size | FileCheck %s --check-prefix=SIZE
// NEVER: 'step' not inlined into 'often'
// SIZE: 'step' not inlined into 'seldom'

#include "../size/Inputs/work.h"

void step(unsigned x) { TIMES4(WORK(x)) }
_Noreturn void stop(void);

void often(unsigned n) {
  for (unsigned i = 0; i < n; ++i)
    for (unsigned j = 0; j < n; ++j)
      step(i ^ j);
}

void seldom(unsigned n) {
  if (__builtin_expect(n == 7, 0))
    step(n + 1);
  port = 1;
}

void failing(unsigned n) {
  if (n == 7) {
    step(n + 1);
    stop();
  }
}
