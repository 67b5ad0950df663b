#ifndef INLAY_BENCH_SHOP_H
#define INLAY_BENCH_SHOP_H

#include "text.h"

#include <nlohmann/json.hpp>

using Json = nlohmann::json;

struct Item {
  std::string Name;
  int Quantity = 0;
  double Price = 0;
};
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Item, Name, Quantity, Price)

struct Order {
  int Id = 0;
  std::string Customer;
  bool Paid = false;
  std::vector<Item> Items;
};
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Order, Id, Customer, Paid, Items)

/// A document with an array of orders under "orders".
Json generateShop(Random &Rng);

/// Totals per customer.
Json summarize(const Json &Shop);

/// A copy of the shop with some orders changed.
Json amend(const Json &Shop, Random &Rng);

#endif
