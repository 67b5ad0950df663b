// RUN: %matches-right

#include "Inputs/pin.h"

static const struct pin pins[] = {{0, 5, 1, 0, 1}, {2, 13, 0, 1, 0}, {1, 9, 2, 2, 3}};

void led_init(void) { setup(&pins[0]); }
void button_init(void) { setup(&pins[1]); }
void uart_init(void) { setup(&pins[2]); }
