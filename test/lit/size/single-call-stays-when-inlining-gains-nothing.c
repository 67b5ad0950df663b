// RUN: %decisions | FileCheck %s
// CHECK: 'once' not inlined into 'user' because too costly {{.*}} callee removed

// In one frame, one of the two buffers would lie beyond a short displacement.
// RUN: %clang --target=x86_64-linux-gnu -Oz -c %s -o %t.stock.o
// RUN: not %code-within 10 %t.stock.o %t.o

#include "Inputs/work.h"

void fill(volatile char *);

static void once(void) {
  volatile char buffer[120];
  fill(buffer);
  TIMES16(TIMES4(buffer[100] = 1; buffer[105] = 2;))
}

void user(void) {
  volatile char flags[120];
  fill(flags);
  once();
  TIMES16(TIMES4(flags[100] = 1; flags[105] = 2;))
}
