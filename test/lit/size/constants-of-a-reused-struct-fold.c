// RUN: %matches-right

#include "Inputs/pin.h"

void board_init(void) {
  struct pin p = {0, 5, 1, 0, 1};
  setup(&p);
  p.bit = 13;
  setup(&p);
  p.mode = 2;
  setup(&p);
}
