#include "work.h"
#include <stdio.h>

void once(unsigned), often(unsigned);
unsigned peek(void);

int main(int argc, char **argv) {
  (void)argv;
  once(argc);
  TIMES4(often(port);)
  printf("%u\n", peek());
}
