// DEFINE: %{cc} = %inlay cc
// RUN: %agrees

#include "Inputs/slow.h"

static int calls;

// CHECK: 'next' split
static int next(int x) {
  if (RARELY(++calls % 3 == 0)) {
    SLOW(x)
  }
  return x + calls;
}

static int (*volatile pointer)(int) = next;

int main(void) {
  OFTEN (i) {
    STEP(next(i))
    STEP(pointer(i))
    STEP(pointer == next)
  }
}
