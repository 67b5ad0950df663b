// From reset to `main`, and back to the emulator with the time that passed.

// picotls.h declares nothing unless this comes first.
#include <picolibc.h>

#include <picotls.h>
#include <semihost.h>
#include <stdint.h>
#include <string.h>
#include <unistd.h>

typedef void (*Routine)(void);

// Defined by image.ld.
extern char DataImage[], DataStart[], DataEnd[], BssEnd[], ThreadData[];
extern const Routine ConstructorsStart[], ConstructorsEnd[];

int main(int Argc, char **Argv);

enum { MaxCommandLine = 128, MaxArguments = 8, FaultStatus = 70 };

/// Splits at spaces, in place.
static int splitWords(char *Line, char **Words) {
  int Count = 0;
  for (char *Next = Line; *Next && Count < MaxArguments;) {
    Words[Count++] = Next;
    while (*Next && *Next != ' ')
      ++Next;
    if (*Next)
      *Next++ = 0;
  }
  return Count;
}

void reset(void) {
  memcpy(DataStart, DataImage, DataEnd - DataStart);
  memset(DataEnd, 0, BssEnd - DataEnd);
  _set_tls(ThreadData);
  for (const Routine *Next = ConstructorsStart; Next != ConstructorsEnd; ++Next)
    (*Next)();

  static char Line[MaxCommandLine];
  static char *Arguments[MaxArguments + 1];
  sys_semihost_get_cmdline(Line, sizeof Line);
  _exit(main(splitWords(Line, Arguments), Arguments));
}

static void fault(void) {
  sys_semihost_write0("the processor faulted\n");
  sys_semihost_exit_extended(FaultStatus);
}

/// Reset, NMI and hard fault, into which every other fault escalates.
__attribute__((section(".vectors"), used)) static const Routine Vectors[] = {
    reset, fault, fault};

/// The counters of the board's FPGA, which run from reset.
typedef struct Clocks {
  uint32_t Seconds, Centiseconds, Ticks;
} Clocks;

/// Leaves the clocks in a file, from which board.py derives the number of
/// instructions executed.
void _exit(int Status) {
  const volatile Clocks *Fpga = (const volatile Clocks *)0x40028010;
  uint32_t Time[] = {Fpga->Ticks, Fpga->Seconds};
  sys_semihost_write(sys_semihost_open("clocks", SH_OPEN_W_B), Time,
                     sizeof Time);
  sys_semihost_exit_extended(Status);
}
