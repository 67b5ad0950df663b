// RUN: %decisions | FileCheck %s
// CHECK: 'check' inlined into 'quiet' {{.*}} -{{[0-9]+}} caller's code
// RUN: llvm-nm %t.o | FileCheck %s --check-prefix=SYMBOLS --implicit-check-not=Unwind
// SYMBOLS: T quiet

#include "Inputs/work.h"

struct Guard {
  ~Guard();
};

extern "C" {
void fail();
void check(bool Bad) {
  WORK(1)
  if (Bad)
    fail();
}
void quiet() {
  Guard G;
  check(false);
}
}
