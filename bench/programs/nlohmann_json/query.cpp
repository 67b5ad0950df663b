#include "shop.h"

Json summarize(const Json &Shop) {
  Json Totals = Json::object();
  for (const Json &Entry : Shop.at("orders")) {
    auto Parsed = Entry.get<Order>();
    Json &Total = Totals.emplace(Parsed.Customer, Json::object()).first.value();
    double Amount = 0;
    for (const Item &Line : Parsed.Items)
      Amount += Line.Price * Line.Quantity;
    const char *Column = Parsed.Paid ? "paid" : "owed";
    Total[Column] = Total.value(Column, 0.0) + Amount;
    if (Entry.contains("Note"))
      Total["notes"].push_back(Parsed.Id);
  }
  return Totals;
}

Json amend(const Json &Shop, Random &Rng) {
  Json Amended = Shop;
  for (Json &Entry : Amended["orders"]) {
    if (randomBelow(&Rng, 4) > 0)
      continue;
    Entry.merge_patch({{"Paid", true}, {"Note", nullptr}});
    Json &Items = Entry["Items"];
    if (Items.size() > 1)
      Items.erase(Items.begin());
    Items.front()["Quantity"] = 1 + randomBelow(&Rng, 9);
  }
  return Amended;
}
