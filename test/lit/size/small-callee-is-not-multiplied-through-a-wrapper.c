// RUN: %decisions | FileCheck %s --implicit-check-not="' inlined into 'user"

// `step` moves into `wrapper`, whose copies would then each hold it.
// CHECK: 'step' inlined into 'wrapper'
// CHECK-COUNT-16: 'wrapper' not inlined into 'user

#include "Inputs/work.h"

static void step(unsigned x) { TIMES4(WORK(x)) }
static void wrapper(unsigned x) { step(x + 1); }

#define USER(n)        \
  void user##n(void) { \
    wrapper(n);        \
    port = n;          \
  }
USERS16(USER)
