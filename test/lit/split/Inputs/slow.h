// A slow path that is too long to copy, and that shows whether it ran.

#include <stdio.h>

#define STEP(x) printf("%d %d\n", __LINE__, (int)(x));
#define STEPS(x) STEP(x) STEP((x) * 3) STEP((x) ^ 5) STEP((x) + 7)
#define SLOW(x) STEPS(x) STEPS((x) + 1) STEPS((x) + 2) STEPS((x) + 3) STEPS((x) + 4)

// Loops whose lengths the optimiser cannot know.
static volatile int rounds = 5;
#define OFTEN(i)                               \
  for (int outer = 0; outer < rounds; ++outer) \
    for (int(i) = 0; (i) < rounds; ++(i))

#define RARELY(condition) __builtin_expect(!!(condition), 0)
