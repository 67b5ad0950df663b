// Saves and loads a game's state in each of cereal's formats.

#include "world.h"

static World generateWorld(Random &Rng) {
  std::vector<std::shared_ptr<Faction>> Factions(8);
  for (auto &Entry : Factions)
    Entry = std::make_shared<Faction>(
        Faction{randomName(Rng), randomBelow(&Rng, 200) - 100});
  World Characters(60);
  for (Character &Entry : Characters) {
    Entry.Name = randomName(Rng);
    for (int &Coordinate : Entry.Position)
      Coordinate = randomBelow(&Rng, 10000);
    if (randomBelow(&Rng, 3) == 0)
      Entry.Title = randomPhrase(Rng, 6);
    for (int Left = randomBelow(&Rng, 8); Left > 0; --Left)
      ++Entry.Inventory[randomWord(&Rng)];
    Entry.Allegiance = Factions[randomBelow(&Rng, Factions.size())];
  }
  return Characters;
}

int main(int Argc, char **Argv) try {
  Arguments Args = parseArguments(Argc, Argv);
  Checksum Sum{};
  for (int Round = 0; Round < Args.Rounds; ++Round) {
    World State = generateWorld(Args.Rng);
    // The text formats spend their time in the standard library's streams.
    if (Round % 40 == 0)
      State = throughJson(State, Sum);
    if (Round % 120 == 0)
      State = throughXml(State, Sum);
    throughBinary(State, Sum);
  }
  printChecksum(&Sum);
} catch (const std::exception &Error) {
  require(false, Error.what());
}
