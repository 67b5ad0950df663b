// RUN: %decisions -O2 | FileCheck %s
// CHECK-DAG: 'emit' inlined into 'known'
// CHECK-DAG: 'emit' not inlined into 'unknown'

#include "../size/Inputs/work.h"

struct format {
  unsigned width, fill, sign;
};

void emit(const struct format *f) {
  unsigned width = f->width, fill = f->fill, sign = f->sign;
  TIMES4(width = width * fill + sign; sign ^= width >> 3; fill += sign * 5;)
  TIMES4(width = width * fill + sign; sign ^= width >> 5; fill += sign * 9;)
  TIMES4(WORK(width))
}

void known(void) {
  struct format f = {8, 32, 1};
  emit(&f);
}

void unknown(const struct format *f) {
  emit(f);
  port = 0;
}
