// RUN: %matches-right

#include "Inputs/right.h"

#define STEP "rolq $13, %0\n\txorq $0x1badf00d, %0\n\taddq $0x7654321, %0\n\t"
static BEST_KEPT unsigned long scramble(unsigned long x) {
  __asm__(STEP STEP STEP STEP STEP STEP STEP STEP STEP STEP : "+r"(x) : : "cc");
  return x;
}

#define USER(n) \
  unsigned long key##n(unsigned long v) { return scramble(v + (n)) ^ (n); }
// clang-format off
USER(0) USER(1) USER(2) USER(3) USER(4) USER(5) USER(6) USER(7) USER(8) USER(9)
