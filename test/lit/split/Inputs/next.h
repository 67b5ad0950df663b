#include "slow.h"

inline int calls;

inline int next(int x) {
  if (RARELY(++calls % 3 == 0)) {
    for (int i = 0; i < x; ++i)
      printf("%d %d %d\n", printf("%d", i), printf("%d", x), calls);
    printf("%d %d %d\n", printf("%d", calls), printf("%d", x), printf("."));
    printf("%d %d %d\n", printf("%d", x), printf("%d", calls), printf(","));
  }
  return x + calls;
}
