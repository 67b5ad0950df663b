// RUN: %matches-right

#include "Inputs/right.h"

static int up(int a, int b) { return a < b; }
static int down(int a, int b) { return a > b; }

static BEST_KEPT int in_order(const int *v, int (*before)(int, int)) {
  return before(v[0], v[1]) + before(v[1], v[2]) + before(v[2], v[3]) +
         before(v[3], v[4]) + before(v[4], v[5]) + before(v[5], v[6]);
}

#define USER(n, order) \
  int user##n(const int *v) { return in_order(v + (n), order); }
// clang-format off
USER(0, up) USER(1, down) USER(2, up) USER(3, down) USER(4, up) USER(5, down) USER(6, up) USER(7, down)
