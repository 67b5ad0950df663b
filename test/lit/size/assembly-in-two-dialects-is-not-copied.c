// RUN: %matches-right

#include "Inputs/right.h"
#include "Inputs/work.h"

static BEST_KEPT unsigned long scramble(unsigned long x) {
  __asm__(TIMES16("{rolq $13, %0|rol %0, 13}\n{xorq $77, %0|xor %0, 77}\n") : "+r"(x) : : "cc");
  return x;
}

#define USER(n) \
  unsigned long key##n(unsigned long v) { return scramble(v + (n)) ^ (n); }
USERS16(USER)
