// RUN: %inlay c++ --inlay-policy=classic -O2 -Rpass=inline %s -o %t 2>&1 | FileCheck %s
// RUN: %t | FileCheck %s --check-prefix=OUTPUT

// CHECK: remark: '{{.*}}guarded{{.*}}' inlined into 'main'
// OUTPUT:      left
// OUTPUT-NEXT: caught 1

#include <cstdio>

namespace {

struct Guard {
  ~Guard() { std::puts("left"); }
};

__attribute__((noinline)) void check(int Value) {
  if (Value > 0)
    throw Value;
}

void guarded(int Value) {
  Guard G;
  check(Value);
}

} // namespace

int main(int Count, char **) {
  try {
    guarded(Count);
  } catch (int Value) {
    std::printf("caught %d\n", Value);
  }
}
