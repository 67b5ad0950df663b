// Writes map data, edits it as a document and checks it against a schema.

#include "places.h"

int main(int Argc, char **Argv) {
  Arguments Args = parseArguments(Argc, Argv);
  Checksum Sum{};
  for (int Round = 0; Round < Args.Rounds; ++Round) {
    std::string Text = generatePlaces(Args.Rng);
    std::string Annotated = annotate(Text);
    addText(Sum, toText(parse(Text.c_str())));
    addText(Sum, Annotated);
    addNumber(&Sum, countValid(Annotated));
  }
  printChecksum(&Sum);
}
