#include <stdio.h>

int sumOfSquares(int from, int to);

int main(int argc, char **argv) {
  (void)argv;
  printf("%d\n", sumOfSquares(argc, 10));
}
