#include <stdio.h>

struct reader {
  const unsigned char *p, *end;
  unsigned errors;
};

static int at_end(const struct reader *r) { return r->p >= r->end; }

unsigned next(struct reader *r) {
  unsigned byte = *r->p++;
  if (byte < 128)
    return byte;
  unsigned value = byte & 127;
  for (unsigned shift = 7; byte >= 128; shift += 7) {
    if (at_end(r) || shift > 28) {
      fprintf(stderr, "error %u: number %u is cut off\n", ++r->errors, value);
      return 0;
    }
    byte = *r->p++;
    value |= (byte & 127) << shift;
  }
  if (byte == 0)
    fprintf(stderr, "error %u: number %u is padded\n", ++r->errors, value);
  if (value > 1 << 27)
    fprintf(stderr, "error %u: number %u is too large\n", ++r->errors, value);
  return value;
}

__attribute__((noinline)) void show(unsigned n) { printf("%u\n", n); }

void sum(struct reader *r, unsigned (*weigh)(unsigned)) {
  unsigned total = 0;
  while (!at_end(r))
    total += weigh(next(r));
  show(total);
}
