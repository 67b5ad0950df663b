#include "places.h"

#include <rapidjson/prettywriter.h>

using Writer = rapidjson::PrettyWriter<rapidjson::StringBuffer>;

static void writePlace(Writer &Out, Random &Rng) {
  Out.StartObject();
  Out.Key("name");
  Out.String(randomPhrase(Rng, 4) + " \"Süd\"\n");
  Out.Key("population");
  Out.Int(randomBelow(&Rng, 900000) - 50000);
  Out.Key("coastal");
  Out.Bool(randomBelow(&Rng, 2) != 0);
  Out.Key("tags");
  Out.StartArray();
  for (int Left = randomBelow(&Rng, 6); Left > 0; --Left)
    Out.String(randomWord(&Rng));
  Out.EndArray();
  Out.Key("outline");
  Out.StartArray();
  for (int Left = 2 + randomBelow(&Rng, 8); Left > 0; --Left)
    Out.Double(randomUnit(&Rng) * 180);
  Out.EndArray();
  Out.EndObject();
}

std::string generatePlaces(Random &Rng) {
  rapidjson::StringBuffer Text;
  Writer Out(Text);
  Out.StartArray();
  for (int Place = 0; Place < 150; ++Place)
    writePlace(Out, Rng);
  Out.EndArray();
  return {Text.GetString(), Text.GetSize()};
}
