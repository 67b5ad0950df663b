#ifndef INLAY_COST_BODYMETER_H
#define INLAY_COST_BODYMETER_H

#include "analysis/Outcome.h"
#include "cost/ClassicPrices.h"
#include "decision/Ledger.h"

namespace llvm {
class TargetTransformInfo;
} // namespace llvm

namespace inlay {

/// Puts `classic` prices on an Outcome. It can be read again and again while
/// the outcome grows, and prices each call and switch only once.
class BodyMeter {
public:
  /// What to take off for a call that becomes direct. Without one, it is priced
  /// like any other call.
  using CreditFn = llvm::function_ref<Points(const ResolvedCall &)>;

  BodyMeter(const llvm::CallBase &Site, const llvm::TargetTransformInfo &TTI,
            const ClassicPrices &Prices, CreditFn Credit)
      : Site(Site), TTI(TTI), Prices(Prices), Credit(Credit) {}

  BodyLedger read(const Outcome &Result) {
    if (Result.Calls.size() > Priced.Calls ||
        Result.Switches.size() > Priced.Switches ||
        Result.ResolvedCalls.size() > Priced.ResolvedCalls ||
        Result.EscapedSlots.size() > Priced.EscapedSlots)
      priceNewItems(Result);
    BodyLedger Body = Items;
    Body.add(BodyEntry::Instructions, Prices.Instruction * Result.Kept);
    Body.add(BodyEntry::CallArguments,
             Prices.Instruction * Result.CallArguments);
    Body.add(BodyEntry::SoftFloat, Prices.Call * Result.SoftFloat);
    Body.add(BodyEntry::RelativeLoads,
             Prices.Instruction * 3 * Result.RelativeLoads);
    Body.add(BodyEntry::MemoryAccesses,
             Prices.MemoryAccess * Result.MemoryAccesses);
    Body.add(BodyEntry::LostPromotions,
             Prices.Instruction * Result.LostPromotions);
    Body.add(BodyEntry::LostRepeatedLoads,
             Prices.Instruction * Result.LostRepeatedLoads);
    return Body;
  }

private:
  void priceNewItems(const Outcome &Result);

  const llvm::CallBase &Site;
  const llvm::TargetTransformInfo &TTI;
  const ClassicPrices &Prices;
  CreditFn Credit;

  /// How many of each of the outcome's lists are in Items.
  struct {
    unsigned Calls = 0;
    unsigned ResolvedCalls = 0;
    unsigned Switches = 0;
    unsigned EscapedSlots = 0;
  } Priced;
  BodyLedger Items;
};

} // namespace inlay

#endif
