// RUN: %decisions | FileCheck %s
// CHECK: 'juggle' not inlined into 'user' {{.*}} {{[0-9][0-9]+}} frame

#include "Inputs/work.h"

void tick(void);

void juggle(void) {
  unsigned a = port, b = port, c = port, d = port, e = port, f = port;
  tick();
  port = a, port = b, port = c, port = d, port = e, port = f;
}

void user(void) {
  juggle();
  port = 0;
}
