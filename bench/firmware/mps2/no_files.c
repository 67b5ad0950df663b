// What picolibc leaves to a board with a file system. This one has none.

#include <errno.h>
#include <sys/stat.h>

static int unsupported(void) {
  errno = ENOSYS;
  return -1;
}

int stat(const char *Path, struct stat *Status) {
  (void)Path, (void)Status;
  return unsupported();
}

int mkdir(const char *Path, mode_t Mode) {
  (void)Path, (void)Mode;
  return unsupported();
}
