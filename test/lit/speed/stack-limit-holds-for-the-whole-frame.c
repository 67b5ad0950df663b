// DEFINE: %{limit} = -fsanitize=kernel-address -finline-max-stacksize=512
// RUN: %decisions -O2 %{limit} | FileCheck %s
// RUN: %decisions -Os %{limit} | FileCheck %s
// CHECK: not inlined into 'configure' {{.*}} threshold=512) {{.*}} stack frame of the caller

// One buffer and its red zones fit, and two do not.
// RUN: %decisions -O2 %{limit} -Wframe-larger-than=620 -Werror

void fill(char *, int);
#define PART(n)               \
  static int part##n(int x) { \
    char b[400];              \
    fill(b, x + (n));         \
    return b[n];              \
  }
// clang-format off
PART(0) PART(1) PART(2) PART(3) PART(4) PART(5) PART(6) PART(7)
int configure(int x) { return part7(part6(part5(part4(part3(part2(part1(part0(x)))))))); }
