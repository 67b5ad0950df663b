// RUN: %decisions | FileCheck %s --implicit-check-not="not inlined"
// CHECK-COUNT-16: 'relax' inlined into

#include "Inputs/work.h"

void relax(void) { __asm__ volatile("\n1:\n\t# let the other thread run\n\tpause\n"); }

#define USER(n)         \
  void wait##n(void) {  \
    while (port != (n)) \
      relax();          \
  }
USERS16(USER)
