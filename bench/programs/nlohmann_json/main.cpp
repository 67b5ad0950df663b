// Builds, prints, parses, edits and compares a shop's orders.

#include "shop.h"

int main(int Argc, char **Argv) TRY {
  Arguments Args = parseArguments(Argc, Argv);
  Checksum Sum{};
  for (int Round = 0; Round < Args.Rounds; ++Round) {
    Json Original = generateShop(Args.Rng);
    std::string Text = Original.dump(Round % 2 ? 2 : -1);
    Json Shop = Json::parse(Text);
    require(Shop == Original, "the round trip changed the document");
    addText(Sum, Text);
    addText(Sum, summarize(amend(Shop, Args.Rng)).dump());
    std::vector<std::uint8_t> Packed = Json::to_msgpack(Shop);
    addBytes(&Sum, Packed.data(), Packed.size());
  }
  printChecksum(&Sum);
}
OR_FAIL
