// RUN: %decisions | FileCheck %s --implicit-check-not="'step' inlined"
// CHECK-COUNT-16: 'step' not inlined into {{.*}} all 16 calls do not pay either, with {{[0-9]+}} saved by removing the callee

#include "Inputs/work.h"

static void step(void){TIMES4(WORK(1))}

#define USER(n)        \
  void user##n(void) { \
    step();            \
    port = n;          \
  }
USERS16(USER)
