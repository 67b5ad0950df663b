// RUN: %matches-right

#include "Inputs/right.h"

static int up(int a, int b) { return a < b; }
static int down(int a, int b) { return a > b; }

#define ORDER(i, j) if (before(v[j], v[i])) { int t = v[i]; v[i] = v[j]; v[j] = t; }
static BEST_KEPT void sort4(int *v, int (*before)(int, int)) {
  ORDER(0, 1); ORDER(2, 3); ORDER(0, 2); ORDER(1, 3); ORDER(1, 2);
}

#define USER(n, order) void sort##n(int *v) { sort4(v + n, order); }
// clang-format off
USER(0, up) USER(1, down) USER(2, up) USER(3, down) USER(4, up) USER(5, down) USER(6, up) USER(7, down)
