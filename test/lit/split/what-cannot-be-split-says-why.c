// DEFINE: %{cc} = %inlay cc
// RUN: %agrees
// RUN: not grep "' split" %t.remarks

#include "Inputs/slow.h"
#include <setjmp.h>
#include <stdarg.h>

int calls;
jmp_buf point;

#define HEAD                \
  if (!RARELY(++calls & 1)) \
    return x;               \
  SLOW(x)

// CHECK-DAG: 'varargs' not split because it takes variable arguments
int varargs(int x, ...) {
  HEAD;
  va_list list;
  va_start(list, x);
  x = va_arg(list, int);
  va_end(list);
  return x;
}

__attribute__((noinline)) int target(int x) { return x + calls; }

// CHECK-DAG: 'jumps' not split because it makes a musttail call
int jumps(int x) {
  HEAD;
  __attribute__((musttail)) return target(x);
}

// CHECK-DAG: 'twice' not split because it calls a function that returns twice
int twice(int x) {
  HEAD;
  if (!setjmp(point))
    longjmp(point, 1);
  return 1;
}

// CHECK-DAG: 'grows' not split because it reads or resizes its stack frame
int grows(int x) {
  HEAD;
  char text[x + 20];
  return snprintf(text, sizeof text, "%d", x) + puts(text);
}

// CHECK-DAG: 'looksUp' not split because it reads or resizes its stack frame
int looksUp(int x) {
  HEAD;
  return target(__builtin_return_address(0) != 0);
}

// CHECK-DAG: 'dispatches' not split because it jumps to the address of a label
int dispatches(int x) {
  static void *const labels[] = {&&even, &&odd, &&other};
  HEAD;
  goto *labels[x % 3];
even:
  STEP(2)
odd:
  STEP(1)
other:
  return 0;
}

typedef int lanes __attribute__((vector_size(16)));
volatile lanes wide = {1, 2, 3, 4};

// CHECK-DAG: 'vectors' not split because its slow path exchanges vectors
int vectors(int x) {
  lanes early = wide;
  HEAD;
  wide = early;
  return 1;
}

int main(void) {
  OFTEN (i) {
    STEP(varargs(i, outer))
    STEP(jumps(i))
    STEP(twice(i))
    STEP(grows(i))
    STEP(looksUp(i))
    STEP(dispatches(i))
    STEP(vectors(i))
  }
}
