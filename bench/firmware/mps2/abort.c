// The library's `abort` raises a signal, which brings in a table of handlers.

#include <stdlib.h>
#include <unistd.h>

enum { AbortStatus = 134 };

void abort(void) { _exit(AbortStatus); }
