// RUN: %classic-explain %s -- -O2 | FileCheck %s --implicit-check-not=_Z --implicit-check-not=/usr/
// RUN: %classic-explain %s --all --limit 0 -- -O2 | FileCheck %s --check-prefix=ALL
// RUN: %classic-explain %s --limit 1 -- -O2 | FileCheck %s --check-prefix=LIMIT

// ALL: stl_vector.h:
// LIMIT: (indirect call)
// LIMIT: Left out: {{[0-9]+}} rows

#include <vector>

int elsewhere(int);

// CHECK: call {{ *}}caller {{ *}}callee {{ *}}decision {{ *}}why
// CHECK-NEXT: .cpp:[[@LINE+3]] {{ *}}append {{ *}}std::vector::push_back ×2 {{ *}}inlined {{ *}}cost {{[0-9]+}} < threshold
template <typename T>
void append(std::vector<T> &to, T x) {
  to.push_back(x);
}

int user(std::vector<int> &a, std::vector<long> &b, int (*next)(int)) {
  // CHECK: .cpp:[[@LINE+1]] {{ *}}user {{ *}}append ×2 {{ *}}inlined
  append(a, 1), append(b, 2L);
  // CHECK: .cpp:[[@LINE+1]] {{ *}}user {{ *}}(indirect call) {{ *}}not inlined
  return next(elsewhere(1) + elsewhere(2));
}
// CHECK: Not inlined, since defined elsewhere: elsewhere ×2.
