#include "work.h"

volatile unsigned port;

void once(unsigned x) { TIMES16(WORK(x)) }
void often(unsigned x) { TIMES16(WORK(x + 1)) }
unsigned peek(void) { return port; }
