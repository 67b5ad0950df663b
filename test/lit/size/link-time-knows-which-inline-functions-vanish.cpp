// RUN: %inlay c++ -Oz -flto -c %s -o %t.first.o -DFIRST
// RUN: %inlay c++ -Oz -flto -c %s -o %t.second.o
// RUN: %inlay c++ -Oz -flto %t.first.o %t.second.o -o %t
// RUN: llvm-nm -C %t | FileCheck %s --implicit-check-not=lonely
// CHECK: popular
// RUN: %t

#include "Inputs/work.h"

inline void lonely(unsigned X) { TIMES16(WORK(X)) }
inline void popular(unsigned X) { TIMES16(WORK(X + 1)) }
void other();

#ifdef FIRST
volatile unsigned port;
int main() {
  lonely(port);
  popular(port);
  other();
}
#else
void other() {
  popular(port);
  port = 0;
}
#endif
