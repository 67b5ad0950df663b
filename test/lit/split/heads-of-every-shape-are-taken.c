// RUN: %inlay cc -O2 -fverify-intermediate-code %s -o %t %remarks | FileCheck %s
// RUN: %clang -O0 %s -o %t.plain && %t.plain > %t.expected && %t | diff %t.expected -

#include "Inputs/slow.h"

int calls;

// CHECK-DAG: 'earlyExit' split for {{.*}} in 1 region, left to the original
// CHECK-DAG: 'earlyExit' inlined into 'main' {{.*}} head only
int earlyExit(int x) {
  if (!RARELY(x == 3))
    return x;
  SLOW(x)
  return -x;
}

// CHECK-DAG: 'guards' inlined into 'main' {{.*}} head only
int guards(const int *p, int x) {
  if (!p || (*p != 2 && x != 4))
    return 1;
  SLOW(x)
  return *p;
}

// CHECK-DAG: 'rejoins' split for {{.*}} in 1 region, outlined
// CHECK-DAG: 'rejoins' inlined into 'main' {{.*}} head only
int rejoins(int x) {
  if (RARELY(++calls % 7 == 0)) {
    SLOW(x)
    x = rounds;
  }
  return calls += x;
}

// CHECK-DAG: 'twoRegions' split for {{.*}} in 2 regions, outlined
int twoRegions(int x) {
  if (RARELY(++calls % 5 == 0)) {
    SLOW(x)
  }
  calls += x;
  if (RARELY(calls % 3 == 0)) {
    SLOW(calls)
  }
  return ++calls;
}

// CHECK-DAG: 'depth' inlined into 'depth' {{.*}} head only
int depth(int n) {
  if (n <= 0)
    return 1;
  STEPS(n)
  int deepest = 0;
  for (int i = 0; i < rounds / 2; ++i)
    deepest += depth(n - 1 - i);
  STEPS(deepest)
  return deepest;
}

int main(void) {
  int sum = 0;
  OFTEN (i) {
    sum += earlyExit(i) + guards(i ? &outer : 0, i);
    sum += rejoins(i);
    sum += twoRegions(i) * twoRegions(outer) - twoRegions(sum & 7);
  }
  printf("%d %d\n", sum, depth(rounds));
}
