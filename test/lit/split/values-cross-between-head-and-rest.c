// UNSUPPORTED: sanitized
// DEFINE: %{cc} = %inlay cc -Wno-psabi
// RUN: %agrees
// REDEFINE: %{cc} = %inlay cc -Wno-psabi -g -fsanitize=address
// RUN: %agrees

#include "Inputs/slow.h"
#include <string.h>

int calls;

struct big {
  long field[6];
};

// CHECK-DAG: 'byValue' split
struct big byValue(struct big in, int x) {
  in.field[0] += ++calls;
  if (RARELY(x == 2)) {
    SLOW(in.field[x])
    in.field[x] = calls;
  }
  in.field[5] += in.field[2];
  return in;
}

// CHECK-DAG: 'threeWaysOut' split
int threeWaysOut(int x) {
  double a = ++calls;
  if (RARELY(x & 1)) {
    SLOW(calls)
    if (calls % 3 == 0)
      return -1;
    a = rounds;
    if (calls % 3 == 1)
      goto late;
  }
  STEP(a)
late:
  STEP(a + x)
  return (int)a;
}

// CHECK-DAG: 'inALoop' split
int inALoop(int n) {
  int sum = ++calls;
  while (n-- > 0)
    if (RARELY(sum++ % 4 == 0)) {
      SLOW(sum)
      sum += rounds;
      n -= rounds / 5;
    }
  return sum;
}

// CHECK-DAG: 'narrow' split
signed char narrow(int x) {
  if (!RARELY(++calls % 4 == 0))
    return 1;
  SLOW(x)
  return (signed char)(x * rounds * 23);
}

// The first buffer goes with the rest. The second must outlive it.
// CHECK-DAG: 'buffers' split
int buffers(int x) {
  char kept[32];
  const char *volatile text = "short";
  if (RARELY(++calls % 3 == 0)) {
    char moved[64];
    snprintf(moved, sizeof moved, "<%d>", x);
    SLOW(moved[1])
    strcpy(kept, moved);
    text = kept;
  }
  return puts(text);
}

int main(void) {
  struct big b = {{1, 2, 3, 4, 5, 6}};
  OFTEN (i) {
    b = byValue(b, i);
    STEP(b.field[5])
    STEP(threeWaysOut(i))
    STEP(inALoop(i))
    STEP(narrow(i))
    STEP(buffers(i))
  }
}
