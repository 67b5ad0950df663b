#include "policy/Deferral.h"
#include "llvm/IR/Constants.h"

using namespace llvm;

namespace inlay {

std::optional<Points> reasonToDefer(Function &Caller, Points Cost,
                                    DeferralRules Rules,
                                    function_ref<Verdict(CallBase &)> Judge) {
  if (Cost <= Points{})
    return std::nullopt;

  // Analysing a site can create constants that use the caller. Those that
  // nothing uses in turn must not count, or looking would change the answer.
  SmallVector<CallBase *> Sites;
  bool WouldBeDeleted = Caller.hasLocalLinkage();
  for (User *U : Caller.users())
    if (auto *Site = dyn_cast<CallBase>(U);
        Site && Site->getCalledFunction() == &Caller)
      Sites.push_back(Site);
    else if (auto *C = dyn_cast<Constant>(U);
             !C || isa<GlobalValue>(C) || C->isConstantUsed())
      WouldBeDeleted = false;

  Points OuterCost;
  int64_t Spoilt = 0;
  for (CallBase *Site : Sites) {
    Verdict Outer = Judge(*Site);
    WouldBeDeleted &= Outer.shouldInline();
    if (!Outer.shouldInline() || !Outer.basisAs<ByThreshold>())
      continue;
    if (const Figures &F = *Outer.figures(); F.cost() + Cost > F.threshold()) {
      OuterCost += F.cost();
      ++Spoilt;
    }
  }
  if (Spoilt == 0)
    return std::nullopt;

  // The cost at a sole site has the bonus in it already.
  if (WouldBeDeleted && Sites.size() > 1)
    OuterCost += -Rules.LastCallBonus;
  bool Cheaper = Rules.Scale < 0
                     ? OuterCost < Cost
                     : OuterCost + Cost * Spoilt < Cost * Rules.Scale;
  return Cheaper ? std::optional(OuterCost) : std::nullopt;
}

} // namespace inlay
