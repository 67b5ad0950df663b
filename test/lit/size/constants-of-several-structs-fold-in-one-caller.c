// RUN: %matches-right

#include "Inputs/pin.h"

void board_init(void) {
  struct pin led = {0, 5, 1, 0, 1}, button = {2, 13, 0, 1, 0}, uart = {1, 9, 2, 2, 3};
  setup(&led);
  setup(&button);
  setup(&uart);
}
