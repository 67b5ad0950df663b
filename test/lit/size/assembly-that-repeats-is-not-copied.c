// RUN: %matches-right

#include "Inputs/right.h"
#include "Inputs/work.h"

static BEST_KEPT void delay(void) { __asm__ volatile(".rept 40; pause; .endr"); }

#define USER(n)         \
  void pulse##n(void) { \
    delay();            \
    port = n;           \
  }
USERS16(USER)
