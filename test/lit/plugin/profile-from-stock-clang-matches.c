// RUN: %clang -O2 -fprofile-generate %s -o %t.train
// RUN: env LLVM_PROFILE_FILE=%t.profraw %t.train
// RUN: llvm-profdata merge %t.profraw -o %t.profdata

// DEFINE: %{use} = -O2 -fprofile-use=%t.profdata -Werror -mllvm -pgo-warn-missing-function %s
// RUN: %classic-cc %{use} -Rpass=inline -o %t 2>&1 | FileCheck %s --implicit-check-not=warning:
// RUN: %t | FileCheck %s --check-prefix=OUTPUT

// The pre-inliner takes `odd`, and leaves `step` to be judged by its counts.
// CHECK: remark: 'odd' inlined into 'step' with (cost={{-?[0-9]+}}, threshold=
// CHECK: remark: 'step' inlined into 'main' with (cost=always): benefit over cost (size cost={{[0-9]+}}, cycle savings={{[0-9]+}})
// OUTPUT: 59542

// RUN: %clang %{use} -c -o %t.stock.o -mllvm -inline-cost-full
// RUN: %classic-cc %{use} -c -o %t.inlay.o
// RUN: cmp %t.stock.o %t.inlay.o

#include <stdio.h>

static int odd(long n) { return n & 1; }

#define CHECKED(n, limit) ((n) > (limit) ? printf("over %s\n", #limit) : 0)

long step(long n) {
  CHECKED(n, 1L << 40), CHECKED(n, 1L << 41), CHECKED(n, 1L << 42);
  CHECKED(n, 1L << 43), CHECKED(n, 1L << 44), CHECKED(n, 1L << 45);
  return odd(n) ? 3 * n + 1 : n / 2;
}

int main(void) {
  int steps = 0;
  for (long start = 1; start <= 1000; ++start)
    for (long n = start; n != 1; n = step(n))
      ++steps;
  printf("%d\n", steps);
}
