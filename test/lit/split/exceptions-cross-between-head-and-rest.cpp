// DEFINE: %{cc} = %inlay c++
// RUN: %agrees
// REDEFINE: %{cc} = %inlay c++ -g -flto=thin -Wl,-mllvm,-pass-remarks=inline
// RUN: %agrees

#include "Inputs/slow.h"

int calls;

struct Guard {
  int id;
  ~Guard() { STEP(id) }
};

[[gnu::noinline]] void mayThrow(int x) {
  if (x % 3 == 0)
    throw x;
  if (x % 7 == 0)
    throw 0.5;
}

// The head and the rest both have to destroy `outer`.
// CHECK-DAG: '_Z8cleansUpi' split
int cleansUp(int x) {
  Guard outer{++calls};
  mayThrow(calls + 1);
  if (RARELY(x & 1)) {
    Guard inner{-x};
    SLOW(x)
    mayThrow(calls);
    outer.id += 100;
  }
  return x;
}

// CHECK-DAG: '_Z13catchesWithini' split
int catchesWithin(int x) {
  if (RARELY(++calls & 1))
    try {
      SLOW(x)
      mayThrow(calls);
    } catch (int thrown) {
      return thrown;
    }
  return x;
}

// CHECK-DAG: '_Z12catchesAboveii' not split because its slow path shares an exception handler
int catchesAbove(int x, int y) {
  ++calls;
  try {
    mayThrow(y);
    if (RARELY(x & 1)) {
      mayThrow(calls);
      SLOW(x)
      mayThrow(calls + x);
    }
  } catch (int thrown) {
    return thrown;
  }
  return x;
}

// CHECK-DAG: '_Z6throwsi' split
int throws(int x) {
  if (RARELY(++calls % 4 == 0)) {
    SLOW(x)
    throw Guard{x};
  }
  return x;
}

#define TRY(call)        \
  try {                  \
    STEP(call)           \
  } catch (int thrown) { \
    STEP(thrown)         \
  } catch (...) {        \
    STEP(-1)             \
  }

int main() {
  OFTEN (i) {
    TRY(cleansUp(i))
    TRY(catchesWithin(i))
    TRY(catchesAbove(i, outer))
    TRY(throws(i))
  }
}
