// RUN: %decisions | FileCheck %s
// CHECK-DAG: 'tracing' inlined into 'known' {{.*}} -{{[0-9][0-9]+}} caller's code
// CHECK-DAG: 'tracing' not inlined into 'unknown'

#include "Inputs/work.h"

int tracing(int level) {
  WORK(1)
  WORK(2)
  return level > 2;
}

void known(void) {
  if (tracing(1)) {
    TIMES16(WORK(3))
  }
}
void unknown(int level) {
  if (tracing(level)) {
    TIMES16(WORK(3))
  }
}
