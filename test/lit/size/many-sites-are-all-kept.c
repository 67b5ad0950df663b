// RUN: %decisions | FileCheck %s --implicit-check-not="'step' inlined"
// CHECK-COUNT-16: 'step' not inlined into {{.*}} {{[0-9]+}} other sites, -{{[0-9]+}} callee removed

#include "Inputs/work.h"

static void step(void){TIMES4(WORK(1))}

#define USER(n)        \
  void user##n(void) { \
    step();            \
    port = n;          \
  }
USERS16(USER)
