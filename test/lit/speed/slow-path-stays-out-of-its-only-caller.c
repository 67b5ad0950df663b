// UNSUPPORTED: sanitized
// RUN: %runs-like-right

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#ifdef RIGHT
#define HINT __attribute__((noinline))
#else
#define HINT
#endif
struct log {
  unsigned *data;
  size_t len, cap;
  unsigned moves, digest;
};
static HINT void enlarge(struct log *l) {
  size_t cap = l->cap ? l->cap * 2 : 16;
  unsigned *d = malloc(cap * sizeof *d);
  if (!d) {
    fprintf(stderr, "no room for %zu\n", cap);
    exit(1);
  }
  for (size_t i = 0; i < l->len; i++) {
    d[i] = l->data[i];
    l->digest = l->digest * 33 + d[i];
  }
  memset(d + l->len, 0, (cap - l->len) * sizeof *d);
  free(l->data);
  if (++l->moves > 40)
    fprintf(stderr, "%u moves, %zu slots\n", l->moves, cap);
  l->data = d;
  l->cap = cap;
}
static void append(struct log *l, unsigned v) {
  if (l->len == l->cap)
    enlarge(l);
  l->data[l->len++] = v;
}
int main(void) {
  struct log l = {0};
  unsigned sum = 0;
  for (unsigned r = 0; r < 1000; r++) {
    l.len = 0;
    for (unsigned i = 0; i < 500; i++) {
      append(&l, i);
      append(&l, i ^ r);
      if (i & 1)
        append(&l, r);
    }
    sum = sum * 31 + l.data[r];
  }
  printf("%u\n", sum + l.digest);
}
