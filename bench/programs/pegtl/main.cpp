// Parses formulas, JSON and URIs.

#include "parsers.h"

int main(int Argc, char **Argv) TRY {
  Arguments Args = parseArguments(Argc, Argv);
  Checksum Sum{};
  for (int Round = 0; Round < Args.Rounds; ++Round) {
    evaluateFormulas(Args.Rng, Sum);
    scanJson(Args.Rng, Sum);
    splitUris(Args.Rng, Sum);
  }
  printChecksum(&Sum);
}
OR_FAIL
