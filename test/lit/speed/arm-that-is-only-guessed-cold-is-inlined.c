// UNSUPPORTED: sanitized
// RUN: %runs-like-right

#include <stdio.h>
#ifdef RIGHT
#define HINT __attribute__((always_inline))
#else
#define HINT
#endif
static HINT inline unsigned stir(unsigned x, unsigned k) {
  x ^= x >> 16;
  x *= k | 1;
  x ^= x >> 13;
  x += k << 3;
  x *= 0x2c1b3c6du;
  x ^= x >> 15;
  x += x << 7;
  x ^= k >> 2;
  x *= 0x297a2d39u;
  x ^= x >> 11;
  return x + (x >> 3 & 0xff);
}
unsigned limit[8] = {1, 2, 3, 4, 5, 6, 7, 8};
volatile unsigned rare[8];
#define RULE(n)       \
  if (x < limit[n]) { \
    rare[n] = x;      \
    return n;         \
  }
__attribute__((noinline)) unsigned classify(unsigned x, unsigned k) {
  // clang-format off
  RULE(0) RULE(1) RULE(2) RULE(3) RULE(4)
  RULE(5)
      // clang-format on
      return stir(x, 9) +
      stir(k, 5);
}
unsigned other(unsigned x, unsigned k) { return stir(x, k); }
int main(void) {
  unsigned s = 0;
  for (unsigned i = 100; i < 500100; i++)
    s += classify(i, s);
  printf("%u\n", s);
}
