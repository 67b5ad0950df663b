#include "policy/Policies.h"

using namespace llvm;

namespace inlay {

Scales &Policies::scales(Module &M) {
  return Weighing ? *Weighing
                  : Weighing.emplace(componentsOf(M, Shared.FAM), Shared,
                                     Chosen, Settings, Own);
}

Verdict Policies::decide(CallBase &Call, Detail Wanted) {
  if (Chosen == PolicyName::Classic)
    return Classic.decide(Call, Wanted);
  return scales(*Call.getModule()).Whole.decide(Call, Wanted);
}

Verdict Policies::decideBeforeSplitting(CallBase &Call, Detail Wanted) {
  Verdict Whole = decide(Call, Wanted);
  if (const ByteFigures *Figures = Whole.byteFigures();
      Figures && Whole.shouldInline() && Own.Partial != Splitting::Off)
    if (std::optional<ByHead> Head =
            scales(*Call.getModule()).Heads.betterHead(Call, *Figures))
      return {false, *Head};
  return Whole;
}

Verdict Policies::follow(CallBase &Call, bool Inline, ByPlan Order,
                         Detail Wanted) {
  // The scales are made at the first question, whatever its answer.
  Scales &Weights = scales(*Call.getModule());
  if (!std::holds_alternative<std::monostate>(Shared.Attributes.check(Call)))
    return decide(Call, Wanted);
  if (!Inline && Wanted != Detail::Figures)
    return {false, Order};

  Estimate Here =
      estimateAt(Call, std::nullopt, Weights.Limits.stack(), Shared);
  if (const auto *No = std::get_if<Forbidden>(&Here))
    return Inline ? Verdict(*No) : Verdict(false, Order);
  Order.Numbers = Weights.Values.figuresAt(Call, std::get<Effect>(Here));
  if (Inline)
    if (std::optional<Excess> Over =
            Weights.Limits.checkSafety(Call, *Order.Numbers))
      return Verdict(OverBudget{*Over, *Order.Numbers});
  return {Inline, Order};
}

void Policies::willInline(CallBase &Call, const Verdict &V) {
  if (const ByteFigures *Figures = V.byteFigures())
    scales(*Call.getModule()).Limits.charge(Call, *Figures);
  Shared.willInline(Call);
}

} // namespace inlay
