// REQUIRES: llvm22
// RUN: %clang -O2 -fpass-plugin=%plugin -mllvm -inlay-policy=classic -mllvm -enable-scc-inline-advisor-printing %s -o %t 2>&1 | FileCheck %s
// RUN: %t | FileCheck %s --check-prefix=OUTPUT

// CHECK: Inlay advisor: classic
// OUTPUT: 385

#include <stdio.h>

static int square(int x) { return x * x; }

int main(int argc, char **argv) {
  (void)argv;
  int sum = 0;
  for (int i = argc; i <= 10; ++i)
    sum += square(i);
  printf("%d\n", sum);
}
