#include "twice.h"

int puts(const char *);

int main(int argc, char **argv) {
  (void)argv;
  puts(twice(argc) == 2 ? "right" : "wrong");
  return 0;
}
