// UNSUPPORTED: sanitized
// RUN: %runs-like-right

#include <stdio.h>
struct reader {
  const unsigned char *p;
  unsigned long_forms, errors;
};
#define LONG_FORM                                          \
  unsigned v = b & 127, shift = 7;                         \
  for (;;) {                                               \
    b = *r->p++;                                           \
    v |= (b & 127) << shift;                               \
    shift += 7;                                            \
    if (b < 128)                                           \
      break;                                               \
    if (shift > 28) {                                      \
      r->errors++;                                         \
      fprintf(stderr, "number too long: %u\n", v);         \
      return 0;                                            \
    }                                                      \
  }                                                        \
  if (b == 0) {                                            \
    r->errors++;                                           \
    fprintf(stderr, "padded number: %u (%u)\n", v, shift); \
  }                                                        \
  if (v > 1u << 27) {                                      \
    r->errors++;                                           \
    fprintf(stderr, "number out of range: %u\n", v);       \
    v = 1u << 27;                                          \
  }                                                        \
  if (++r->long_forms == 0)                                \
    fputs("counter wrapped\n", stderr);                    \
  return v;
#ifdef RIGHT
__attribute__((noinline)) static unsigned long_form(struct reader *r, unsigned b) { LONG_FORM }
static unsigned next(struct reader *r) {
  unsigned b = *r->p++;
  if (b < 128)
    return b;
  return long_form(r, b);
}
#else
static unsigned next(struct reader *r) {
  unsigned b = *r->p++;
  if (b < 128)
    return b;
  LONG_FORM
}
#endif
static unsigned char buf[8192];
int main(void) {
  unsigned n = 0, sum = 0;
  for (unsigned i = 0; i < 3000; i++) {
    if (i % 100 == 99)
      buf[n++] = 0x85;
    buf[n++] = 1 + i * 7 % 120;
  }
  for (int pass = 0; pass < 500; pass++) {
    struct reader r = {buf, 0, 0};
    while (r.p < buf + n) {
      unsigned a = next(&r), b = next(&r), c = next(&r);
      sum = sum * 3 + a * b + c;
    }
    sum += r.long_forms;
  }
  printf("%u\n", sum);
}
