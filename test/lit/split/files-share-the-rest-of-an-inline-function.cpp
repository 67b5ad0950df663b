// RUN: %inlay c++ -O2 %forced -c %s -o %t.one.o -DUSER=one
// RUN: %inlay c++ -O2 %forced -c %s -o %t.two.o -DUSER=two -g
// RUN: %inlay c++ -O2 %forced -c %s -o %t.other.o -DUSER=two -fno-omit-frame-pointer
// RUN: %clangxx -O0 -c %s -o %t.main.o
// RUN: %clangxx -O0 -c %s -o %t.plain.one.o -DUSER=one && %clangxx -O0 -c %s -o %t.plain.two.o -DUSER=two
// RUN: %clangxx %t.main.o %t.plain.one.o %t.plain.two.o -o %t.plain && %t.plain > %t.expected

// The linker keeps the unsplit function of the first file.
// RUN: %clangxx %t.main.o %t.one.o %t.two.o -o %t && %t | diff %t.expected -
// RUN: llvm-nm %t | grep -c '_Z4nexti\.rest\.[0-9]*$' | FileCheck %s --check-prefix=SAME
// SAME: 1

// RUN: %clangxx %t.one.o %t.other.o %t.main.o -o %t && %t | diff %t.expected -
// RUN: llvm-nm %t | grep -c '_Z4nexti\.rest\.[0-9]*$' | FileCheck %s --check-prefix=UNLIKE
// UNLIKE: 2

#include "Inputs/next.h"

#ifdef USER
void USER() {
  OFTEN (i) {
    STEP(
    next(i) + next(outer))
  }
}
#else
void one(), two();
int main() {
  one();
  two();
  STEP(next(rounds))
}
#endif
