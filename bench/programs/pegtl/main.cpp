// Parses formulas, JSON and URIs.

#include "parsers.h"

#include <exception>

int main(int Argc, char **Argv) try {
  Arguments Args = parseArguments(Argc, Argv);
  Checksum Sum{};
  for (int Round = 0; Round < Args.Rounds; ++Round) {
    evaluateFormulas(Args.Rng, Sum);
    scanJson(Args.Rng, Sum);
    splitUris(Args.Rng, Sum);
  }
  printChecksum(&Sum);
} catch (const std::exception &Error) {
  require(false, Error.what());
}
