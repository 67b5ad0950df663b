// RUN: %clang -O0 -c %s -o %t.plain.o -DLIBRARY && %clang -O0 %s %t.plain.o -o %t.plain
// RUN: %t.plain > %t.expected

// RUN: %inlay cc -O2 -flto=thin -c %s -o %t.library.o -DLIBRARY %remarks | FileCheck %s --check-prefix=AHEAD
// RUN: %inlay cc -O2 -flto=thin %s %t.library.o -o %t -Wl,-mllvm,-pass-remarks=inline 2>&1 | FileCheck %s
// RUN: %t | diff %t.expected -
// AHEAD: 'next' split for calls in other files
// CHECK: 'next' inlined into 'main'

// The link undoes a split that no other file needs.
// RUN: %inlay cc -O2 -flto=thin %s %t.library.o -o %t -DUNUSED -Wl,--export-dynamic-symbol=next
// RUN: llvm-nm %t | FileCheck %s --check-prefix=WHOLE --implicit-check-not=.rest
// WHOLE: T next

// RUN: %inlay cc -O2 -flto -c %s -o %t.library.o -DLIBRARY
// RUN: %inlay cc -O2 -flto %s %t.library.o -o %t -Wl,-mllvm,-pass-remarks=inline 2>&1 | FileCheck %s --check-prefix=FULL
// RUN: %t | diff %t.expected -
// FULL: 'next' inlined into 'main' {{.*}} head only

#include "Inputs/slow.h"

int next(int x);

#ifdef LIBRARY
static int calls;
int next(int x) {
  if (RARELY(++calls % 3 == 0)) {
    SLOW(
    x)
    SLOW(
    calls)
  }
  return x + calls;
}
#else
int main(void) {
#ifndef UNUSED
  OFTEN (i) {
    STEP(next(i) + next(outer))
  }
#endif
}
#endif
