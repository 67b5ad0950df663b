#include "cost/Removal.h"
#include "analysis/Sharing.h"
#include "cost/BytePrices.h"

namespace inlay {
namespace {

constexpr Signs Weights = [] {
  Signs Table{};
#define ODDS(Name, Weight) Table[size_t(Sign::Name)] = Weight;
#include "cost/SharingOdds.def"
#undef ODDS
  return Table;
}();

/// Taken off the odds, in hundredths of a doubling. A wrong guess costs more
/// than its own bytes: it also makes the caller harder to inline.
constexpr int Doubt = 50;

/// In whole numbers, so that every host gives the same answer. Between whole
/// doublings the odds rise in a straight line.
int percentFrom(const Signs &Found) {
  int Doublings = -Doubt;
  for (size_t I = 0; I < Found.size(); ++I)
    Doublings += Found[I] * Weights[I];
  int Size = std::min(std::abs(Doublings), 1000);
  int Odds = (100 + Size % 100) << (Size / 100);
  int Against = 100 * 100 / (100 + Odds);
  return Doublings < 0 ? Against : 100 - Against;
}

} // namespace

int percentVanishing(CalleeFacts &Callee) {
  const llvm::Function &F = Callee.function();
  return F.hasLocalLinkage()
             ? 100
             : percentFrom(signsOfSharing(F, Callee.frame().Instructions));
}

Bytes savingOfRemoval(CalleeFacts &Callee) {
  return bytesOf(Callee.parts(), Callee.machine().Like)
      .percent(percentVanishing(Callee));
}

} // namespace inlay
