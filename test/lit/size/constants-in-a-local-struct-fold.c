// RUN: %matches-right

#include "Inputs/pin.h"

void led_init(void) {
  struct pin p = {0, 5, 1, 0, 1};
  setup(&p);
}
void button_init(void) {
  struct pin p = {2, 13, 0, 1, 0};
  setup(&p);
}
void uart_init(void) {
  struct pin p = {1, 9, 2, 2, 3};
  setup(&p);
}
