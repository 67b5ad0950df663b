// RUN: %decisions -O2 | FileCheck %s --implicit-check-not="' split"
// RUN: %inlay cc -O2 -c %s -o %t.on.o && %inlay cc -O2 -c %s -o %t.off.o --inlay-partial=off
// RUN: cmp %t.on.o %t.off.o

// CHECK: 'next' not inlined into 'seldom'

int report(int);

int calls;

int next(int x) {
  if (++calls != 100)
    return x;
  for (int i = 0; i < x; ++i)
    x += report(report(report(i) + x) * report(calls)) + report(report(x));
  return x;
}

int seldom(int x) { return __builtin_expect(x == 7, 0) ? next(x) + 1 : 0; }
