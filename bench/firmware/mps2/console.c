// Connects the three standard streams to the emulator's, without buffers.

#include <semihost.h>
#include <stdio.h>
#include <unistd.h>

/// Semihosting has one name for all three, and tells them apart by the mode.
static int openConsole(int Mode) { return sys_semihost_open(":tt", Mode); }

/// Standard input is the only file.
ssize_t read(int Descriptor, void *Data, size_t Size) {
  static int Handle;
  if (Descriptor != STDIN_FILENO)
    return -1;
  if (!Handle)
    Handle = openConsole(SH_OPEN_R);
  return (ssize_t)(Size - sys_semihost_read(Handle, Data, Size));
}

static int put(char Byte, FILE *Stream) {
  static int OutputHandle, ErrorHandle;
  int *Handle = Stream == stdout ? &OutputHandle : &ErrorHandle;
  if (!*Handle)
    *Handle = openConsole(Stream == stdout ? SH_OPEN_W : SH_OPEN_A);
  return sys_semihost_write(*Handle, &Byte, 1) == 0 ? (unsigned char)Byte : EOF;
}

static FILE Output = FDEV_SETUP_STREAM(put, NULL, NULL, _FDEV_SETUP_WRITE);
static FILE Errors = FDEV_SETUP_STREAM(put, NULL, NULL, _FDEV_SETUP_WRITE);
// The drivers call `read`. This is for libraries that merely mention the name.
static FILE Unreadable = FDEV_SETUP_STREAM(NULL, NULL, NULL, 0);

FILE *const stdin = &Unreadable;
FILE *const stdout = &Output;
FILE *const stderr = &Errors;
