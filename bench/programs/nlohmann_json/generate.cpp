#include "shop.h"

static Order generateOrder(Random &Rng, int Id) {
  Order Result{Id, randomWord(&Rng), randomBelow(&Rng, 4) > 0, {}};
  for (int Left = 1 + randomBelow(&Rng, 5); Left > 0; --Left)
    Result.Items.push_back({randomPhrase(Rng, 4), 1 + randomBelow(&Rng, 9),
                            randomBelow(&Rng, 40000) / 16.0});
  return Result;
}

Json generateShop(Random &Rng) {
  Json Shop = {{"version", 3}, {"currency", "€"}, {"orders", Json::array()}};
  for (int Id = 0; Id < 80; ++Id) {
    Json Entry = generateOrder(Rng, Id);
    if (randomBelow(&Rng, 3) == 0)
      Entry["Note"] = "\"" + randomPhrase(Rng, 12) + "\"\n\tcafé";
    Shop["orders"].push_back(std::move(Entry));
  }
  return Shop;
}
