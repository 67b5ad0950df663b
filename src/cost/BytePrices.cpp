#include "cost/BytePrices.h"
#include "llvm/Support/MathExtras.h"

using namespace llvm;

namespace inlay {
namespace {

constexpr size_t Families = size_t(Family::Wasm) + 1;

/// In hundredths of a byte.
constexpr auto Prices = [] {
  std::array<Parts::Weights, Families> Table{};
  auto Set = [&](Part P, std::array<int, Families> Row) {
    for (size_t F = 0; F < Families; ++F)
      Table[F][size_t(P)] = Row[F];
  };
#define PRICE(Name, ...) Set(Part::Name, {__VA_ARGS__});
#include "cost/BytePrices.def"
#undef PRICE
  return Table;
}();

constexpr Parts::Weights Executed{
#define PART(Name, Executed) Executed,
#include "analysis/Parts.def"
};

} // namespace

Bytes bytesOf(const Parts &Code, Family Target) {
  return {divideFloorSigned(Code.weigh(Prices[size_t(Target)]) + 50, 100)};
}

Cycles cyclesOf(const Parts &Code) { return {Code.weigh(Executed)}; }

} // namespace inlay
