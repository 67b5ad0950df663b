// RUN: %decisions -O2 | FileCheck %s
// CHECK-DAG: 'apply' inlined into 'known'
// CHECK-DAG: 'twice' inlined into 'known'
// CHECK-DAG: 'apply' not inlined into 'unknown'

#include "../size/Inputs/work.h"

static unsigned twice(unsigned x) { return 2 * x; }

void apply(unsigned (*f)(unsigned)) { TIMES4(TIMES4(port = f(port);)) }

void known(void) {
  apply(twice);
  port = 0;
}

void unknown(unsigned (*f)(unsigned)) {
  apply(f);
  port = 0;
}
