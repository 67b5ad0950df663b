// RUN: %matches-right

#include "Inputs/pin.h"

extern volatile uint32_t clocks;

void led_init(void) {
  struct pin p = {0, 5, 1, 0, 1};
  clocks = 1;
  setup(&p);
}
void button_init(void) {
  struct pin p = {2, 13, 0, 1, 0};
  clocks = 4;
  setup(&p);
}
void uart_init(void) {
  struct pin p = {1, 9, 2, 2, 3};
  clocks = 2;
  setup(&p);
}
