// RUN: %clang -O2 -fprofile-generate %s -o %t.train
// RUN: env LLVM_PROFILE_FILE=%t.profraw %t.train > %t.expected
// RUN: llvm-profdata merge %t.profraw -o %t.profdata
// RUN: %inlay cc -O2 -fprofile-use=%t.profdata %s -o %t && %t | diff %t.expected -
// RUN: %inlay cc -O2 -fprofile-use=%t.profdata %s -S -emit-llvm -o - | FileCheck %s

// The source's hint is wrong, and the profile wins.
// CHECK: define internal {{.*}} @next.rest({{.*}} !prof ![[COUNT:[0-9]+]]
// CHECK: ![[COUNT]] = !{!"function_entry_count", i64 100}

#include "Inputs/slow.h"

volatile int calls;

int next(int x) {
  if (!RARELY(++calls % 1000 != 0)) {
    SLOW(x)
  }
  return x + calls;
}

int main(void) {
  unsigned sum = 0;
  for (int i = 0; i < 20000 * rounds; ++i)
    sum += next(i);
  STEP(sum)
}
