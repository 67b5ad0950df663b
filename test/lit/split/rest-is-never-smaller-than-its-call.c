// RUN: %decisions -O2 | FileCheck %s --implicit-check-not="' split"
// CHECK: 'clamp' inlined into 'user'

int limit, hits;

int clamp(int x, int a, int b) {
  if (__builtin_expect(x > limit, 0))
    hits += a - b;
  return x;
}

int user(const int *v, int n) {
  int sum = 0;
  for (int i = 0; i < n; ++i)
    sum += clamp(v[i], i, sum);
  return sum;
}
