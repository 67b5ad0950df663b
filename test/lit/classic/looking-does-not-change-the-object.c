// RUN: %classic-cc -Oz -c %s -o %t.quiet.o
// RUN: %classic-cc -Oz -c %s -o %t.full.o --inlay-full-cost
// RUN: %classic-cc -Oz -c %s -o %t.printed.o -Rpass=inline -Rpass-missed=inline 2>&1 | FileCheck %s
// RUN: cmp %t.quiet.o %t.full.o
// RUN: cmp %t.quiet.o %t.printed.o

// RUN: %clang -Oz -c %s -o %t.stock.o -Rpass=inline -Rpass-missed=inline 2>&1 | FileCheck %s
// RUN: cmp %t.quiet.o %t.stock.o

// Any record makes clang add line tables, so one of another pass is the baseline.
// RUN: %classic-cc -Oz -c %s -o %t.other.o -foptimization-record-passes=licm
// RUN: %classic-cc -Oz -c %s -o %t.saved.o -foptimization-record-passes=inline
// RUN: cmp %t.other.o %t.saved.o

// The cost passes the threshold at the second `tick`. The credit for resolving
// `step` comes later, so a walk that stopped there would refuse.
// CHECK: 'apply' inlined into 'user'

void tick(void);

static int same(int x) { return x; }
int (*keep)(int) = same;

int apply(int (*step)(int), int x) {
  tick();
  tick();
  return step(x);
}

int user(int x) { return apply(same, x) + 1; }
