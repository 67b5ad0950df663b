// RUN: %decisions | FileCheck %s --implicit-check-not="'guarded' inlined"
// CHECK-COUNT-16: 'guarded' not inlined into {{.*}} {{[0-9]+}} body, {{.*}} {{[0-9]+}} frame

// Without its handler, and the table that each caller would need, it is one call.
// RUN: %decisions -DTHROWS=noexcept | FileCheck %s --check-prefix=QUIET
// QUIET-COUNT-16: 'guarded' inlined into

#include "Inputs/work.h"

#ifndef THROWS
#define THROWS
#endif

extern "C" {
void risky() THROWS;
void guarded() noexcept { risky(); }

#define USER(n)    \
  void user##n() { \
    guarded();     \
    port = n;      \
  }
USERS16(USER)
}
