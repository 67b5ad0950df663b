// The date stands still. The host's would make instruction counts vary.

#include <sys/time.h>

int gettimeofday(struct timeval *restrict Time, void *restrict Zone) {
  (void)Zone;
  *Time = (struct timeval){0};
  return 0;
}
