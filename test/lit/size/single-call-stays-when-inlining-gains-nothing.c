// RUN: %decisions | FileCheck %s
// CHECK: 'once' not inlined into 'user' because too costly {{.*}} callee removed

// The buffer would push every slot of the caller beyond a short displacement.
// RUN: %clang --target=x86_64-linux-gnu -Oz -c %s -o %t.stock.o
// RUN: not %code-within 10 %t.stock.o %t.o

#include "Inputs/work.h"

void fill(volatile char *);

static void once(void) {
  volatile char buffer[4096];
  fill(buffer);
}

void user(void) {
  volatile char flags[8];
  fill(flags);
  TIMES16(TIMES4(flags[1] = 1; flags[5] = 2;))
  once();
}
