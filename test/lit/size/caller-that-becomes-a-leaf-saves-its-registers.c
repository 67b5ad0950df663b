// RUN: %decisions | FileCheck %s
// CHECK: 'tick' inlined into 'busy' {{.*}} -{{[0-9][0-9]+}} frame

#include "Inputs/work.h"

void tick(void) { WORK(1) }

void busy(unsigned a, unsigned b, unsigned c, unsigned d, unsigned e) {
  tick();
  port = a, port = b, port = c, port = d, port = e;
}
