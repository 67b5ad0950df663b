// Each level would be optimised again inside all the levels above it.
// RUN: %decisions -O2 | FileCheck %s
// RUN: %decisions -Oz | FileCheck %s
// CHECK: over the budget for code that is optimised again at each level

void note(int, int);

template <int N>
static void field(int *p) {
  if (p[N] > N) {
    note(N, p[N]);
    p[N + 1] ^= p[N] * 3;
  }
  if constexpr (N > 0)
    field<N - 1>(p);
  if (p[N] & 4)
    note(-N, p[N + 2]);
}

void record(int *p) { field<60>(p); }
