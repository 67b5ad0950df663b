// DEFINE: %{flags} = -O2 -c %s -o %t.o -Rpass=inline -Rpass-missed=inline

// RUN: %clang %{flags} 2> %t.stock
// RUN: %classic-cc %{flags} 2> %t.inlay
// RUN: diff %t.stock %t.inlay
// RUN: FileCheck %s < %t.inlay

int square(int x) { return x * x; }
__attribute__((noinline)) int cube(int x) { return x * x * x; }

int user(int x) {
  // CHECK: .c:[[@LINE+1]]:11: remark: 'square' inlined into 'user' with (cost=-30, threshold=337) at callsite user:2:11; [-Rpass=inline]
  int a = square(x);
  // CHECK: .c:[[@LINE+1]]:14: remark: 'cube' not inlined into 'user' because it should never be inlined (cost=never): noinline function attribute [-Rpass-missed=inline]
  return a + cube(x);
}
