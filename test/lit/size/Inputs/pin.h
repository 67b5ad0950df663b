// A driver whose set-up is long, and folds to one store for any given pin.

#include "right.h"
#include <stdint.h>

struct pin {
  uint8_t port, bit, mode, pull, speed;
};
volatile uint32_t regs[4][4];

static BEST_INLINED uint32_t encode(const struct pin *p) {
  uint32_t w = 0;
  if (p->mode == 1)
    w |= 0x11;
  else if (p->mode == 2)
    w |= 0x26;
  else if (p->mode > 2)
    w |= 0x40u + p->mode * 3u;
  if (p->pull)
    w |= p->pull == 1 ? 0x100 : 0x600;
  if (p->speed > 1)
    w |= 0x1000u << (p->speed - 2);
  return w << (p->bit & 7);
}

static BEST_INLINED void setup(const struct pin *p) { regs[p->port & 3][p->bit >> 3 & 3] = encode(p); }
