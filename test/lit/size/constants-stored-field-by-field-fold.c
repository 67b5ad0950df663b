// RUN: %matches-right

#include "Inputs/pin.h"

void led_init(void) {
  struct pin p = {0};
  p.bit = 5;
  p.mode = 1;
  setup(&p);
}
void button_init(void) {
  struct pin p = {0};
  p.port = 2;
  p.pull = 1;
  setup(&p);
}
void uart_init(void) {
  struct pin p = {0};
  p.mode = 2;
  p.speed = 3;
  setup(&p);
}
