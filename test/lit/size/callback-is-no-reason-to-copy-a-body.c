// RUN: %matches-right

// Stock counts its bonus for the resolved callback as a saving.

#include "Inputs/right.h"

extern volatile unsigned char port_a, port_b;
static void to_a(int c) { port_a = c; }
static void to_b(int c) { port_b = c; }

static BEST_KEPT void put_hex(void (*out)(int), unsigned v) {
  out('[');
  out('0');
  out('x');
  for (int s = 28; s >= 0; s -= 4) {
    unsigned d = v >> s & 15;
    out(d < 10 ? '0' + d : 'a' + d - 10);
  }
  out(']');
  out('\r');
  out('\n');
}

#define USER(n, sink) \
  void report##n(unsigned v) { put_hex(sink, v + (n)); }
// clang-format off
USER(0, to_a) USER(1, to_b) USER(2, to_a) USER(3, to_b) USER(4, to_a) USER(5, to_b)
USER(6, to_a) USER(7, to_b) USER(8, to_a) USER(9, to_b) USER(10, to_a) USER(11, to_b)
