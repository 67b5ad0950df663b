// Stock clang gives other code here once remarks are on.
// RUN: rm -rf %t && %classic-cc -Oz -c %s -o %t.plain.o
// RUN: %classic-cc -Oz -c %s -o %t.o --inlay-record=%t && cmp %t.plain.o %t.o
// RUN: %inlay explain %t --callee apply | FileCheck %s

// CHECK: `apply` is inlined into `user`
// CHECK: {{-[0-9]+}}  indirect calls that become direct

void tick(void);
static int same(int x) { return x; }
int apply(int (*step)(int), int x) { return tick(), tick(), step(x); }
int user(int x) { return apply(same, x) + 1; }
int (*keep)(int) = same;
