// RUN: %inlay cc -O2 -c %s -o %t.o %remarks | FileCheck %s
// CHECK: 'describe' not inlined into 'parse_list' {{.*}} stack added to a recursive caller

// With the buffer in each frame, this would take 20 MB of stack.
// RUN: %inlay cc -O2 %s -o %t && %t | FileCheck %s --check-prefix=OUTPUT
// RUN: %inlay cc -Oz %s -o %t && %t | FileCheck %s --check-prefix=OUTPUT
// OUTPUT: 1957577321

#include <stdio.h>
static unsigned describe(unsigned v) {
  char line[4096];
  return snprintf(line, sizeof line, "leaf %u", v) + line[5];
}
unsigned parse_list(unsigned depth, unsigned v);
__attribute__((noinline)) unsigned step(unsigned v) { return v >> 3; }
__attribute__((noinline)) unsigned parse_item(unsigned depth, unsigned v) { return parse_list(depth - 1, v * 5 + 1) * 3 ^ v; }
__attribute__((noinline)) unsigned parse_list(unsigned depth, unsigned v) {
  unsigned r = depth ? parse_item(depth, v) * 7 ^ depth : 0;
  if (v % 1000 == 1)
    r += describe(v);
  return r + step(v);
}
int main(int argc, char **argv) {
  (void)argv;
  printf("%u\n", parse_list(5000 * argc, 1));
}
