// Solves small, dense and sparse problems in linear algebra.

#include "problems.h"

int main(int Argc, char **Argv) {
  Arguments Args = parseArguments(Argc, Argv);
  Checksum Sum{};
  for (int Round = 0; Round < Args.Rounds; ++Round) {
    trackTarget(Args.Rng, Sum);
    fitModel(Args.Rng, Sum);
    diffuseHeat(Args.Rng, Sum);
  }
  printChecksum(&Sum);
}
