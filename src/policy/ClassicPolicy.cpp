#include "policy/ClassicPolicy.h"
#include "policy/Deferral.h"
#include "support/Compat.h"
#include "llvm/Analysis/TargetTransformInfo.h"

using namespace llvm;

namespace inlay {

Verdict ClassicPolicy::judge(CallBase &Call, Detail Wanted, Observer Watch) {
  AttributeRules::Ruling Ruling = Shared.Attributes.check(Call);
  if (const auto *Yes = std::get_if<Forced>(&Ruling))
    return Verdict(*Yes);
  if (const auto *No = std::get_if<Forbidden>(&Ruling))
    return Verdict(*No);
  return ClassicSite(Call, *Call.getCalledFunction(), Settings, Shared.Freqs,
                     Shared.FAM)
      .decide(Wanted, Watch);
}

Verdict ClassicPolicy::decide(CallBase &Call, Detail Wanted, Observer Watch) {
  Function &Caller = *Call.getFunction();
  if (!Settings.Thresholds.EnableDeferral.value_or(false) ||
      !mayDeferIn(Caller))
    return judge(Call, Wanted, Watch);

  Verdict Alone =
      judge(Call, std::max(Wanted, Detail::FiguresIfInlined), Watch);
  if (!Alone.shouldInline() || !Alone.basisAs<ByThreshold>())
    return Alone;
  DeferralRules Rules{
      Settings.DeferralScale,
      {compat::lastCallBonus(Shared.FAM.getResult<TargetIRAnalysis>(Caller))}};
  std::optional<Points> OuterCost = reasonToDefer(
      Caller, Alone.figures()->cost(), Rules, [&](CallBase &Outer) {
        Shared.Freqs.keepFor(Outer);
        return judge(Outer, Detail::FiguresIfInlined, nullptr);
      });
  return OuterCost ? Verdict(Deferred{*Alone.figures(), *OuterCost}) : Alone;
}

std::optional<Points> ClassicPolicy::estimateCost(CallBase &Call) {
  Function *Callee = Call.getCalledFunction();
  if (!Callee || Callee->empty())
    return std::nullopt;
  ClassicSettings Unbiased = Settings;
  Unbiased.Thresholds = {};
  Unbiased.CostBenefit = false;
  Verdict V = ClassicSite(Call, *Callee, Unbiased, Shared.Freqs, Shared.FAM)
                  .decide(Detail::Figures);
  return V.figures() ? std::optional(V.figures()->cost()) : std::nullopt;
}

} // namespace inlay
