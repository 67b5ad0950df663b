// Demangles the C++, D and Rust symbols in libiberty's test files, which come
// on standard input. The seed picks half of them, so that training and
// measuring see different mixtures.

#include "bench.h"

#include <demangle.h>

static bool isMangled(const char *Line) {
  return Line[0] == '_' && (Line[1] == 'Z' || Line[1] == 'D' || Line[1] == 'R');
}

static void demangle(const char *Symbol, int Options, Checksum *Sum) {
  int Style = Symbol[1] == 'D' ? DMGL_DLANG : DMGL_AUTO;
  char *Name = cplus_demangle(Symbol, Options | Style);
  addBytes(Sum, Name, Name ? strlen(Name) : 0);
  free(Name);
}

int main(int Argc, char **Argv) {
  static const int Options[] = {DMGL_PARAMS | DMGL_ANSI, DMGL_NO_OPTS,
                                DMGL_PARAMS | DMGL_ANSI | DMGL_VERBOSE};
  Arguments Args = parseArguments(Argc, Argv);
  Buffer Input = readInput();
  const char **Symbols = (const char **)newBlock(Input.Size * sizeof(char *));
  size_t Count = 0;
  for (char *Line = strtok(Input.Data, "\n"); Line; Line = strtok(NULL, "\n"))
    if (isMangled(Line) && randomBelow(&Args.Rng, 2))
      Symbols[Count++] = Line;

  Checksum Sum = {0};
  for (int Round = 0; Round < Args.Rounds; ++Round)
    for (size_t Index = 0; Index < Count; ++Index)
      demangle(Symbols[Index], Options[Round % COUNT_OF(Options)], &Sum);
  free((void *)Symbols);
  free(Input.Data);
  printChecksum(&Sum);
  return 0;
}
