#include "recording/Allowance.h"

using namespace llvm;

namespace inlay {

record::Account allowanceOf(const ByteFigures &Site, Tariff Prices) {
  record::Account Steps{"allowance", record::Role::Limit};
  Effect SoFar;
  Rate Often{.Measured = Site.Often.Measured};
  auto Step = [&](StringRef Name, Tariff By) {
    Steps.balance(Name, By.worthOf(SoFar, Often).Value);
  };
  const Tariff Ordinary{Prices.Aim};

  Step("a tie goes to inlining", Ordinary);
  SoFar.Saved = Site.Saved;
  Step("saved cycles, at a site of ordinary heat", Ordinary);
  SoFar.CallerFrame = Site.CallerFrame;
  Often.PerEntry = Site.Often.PerEntry;
  Step("cycles of the caller's frame", Ordinary);
  SoFar.HasLoop = Site.HasLoop;
  Step("callee brings a loop along", Ordinary);
  Often = Site.Often;
  Step(Often.Measured ? "measured heat of this site"
                      : "guessed heat of this site",
       Ordinary);
  Step("-O3 or -inline-threshold", Prices);
  Steps.balance("forced for testing", Site.Worth.Value);
  Steps.balance("beyond the most that a call may add", Site.Allowance.Value);
  return Steps;
}

} // namespace inlay
