// RUN: %decisions | FileCheck %s

// When `early` is decided, `late` still has its calls.
// CHECK: 'leaf' not inlined into 'early'
// CHECK: 'enabled' inlined into 'late'
// CHECK: 'leaf' inlined into 'early' {{.*}} callee removed

// RUN: %decisions --inlay-policy=classic | FileCheck %s --check-prefix=CLASSIC --implicit-check-not="'leaf' inlined"
// CLASSIC: 'leaf' not inlined into 'early'
// RUN: %clang --target=x86_64-linux-gnu -Oz -c %s -o %t.stock.o
// RUN: cmp %t.o %t.stock.o

#include "Inputs/work.h"

static void leaf(unsigned x) { TIMES16(WORK(x)) }
int enabled(int level) { return level > 2; }

__attribute__((noinline)) void early(unsigned x) {
  leaf(x);
  port = 0;
}

void late(unsigned x) {
  early(x);
  if (enabled(1)) {
    TIMES4(leaf(port);)
  }
}
