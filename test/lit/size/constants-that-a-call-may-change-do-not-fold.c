// RUN: %decisions | FileCheck %s --implicit-check-not="'setup' inlined"
// CHECK: 'setup' not inlined into 'user11' because too costly

#include "Inputs/pin.h"
#include "Inputs/work.h"

void adjust(struct pin *);

#define USER(n)                     \
  void user##n(void) {              \
    struct pin p = {0, n, 1, 0, 1}; \
    adjust(&p);                     \
    setup(&p);                      \
  }
USERS16(USER)
