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

void Policies::willInline(CallBase &Call, const Verdict &V) {
  if (const ByteFigures *Figures = V.byteFigures())
    scales(*Call.getModule()).Limits.charge(Call, *Figures);
  Shared.willInline(Call);
}

} // namespace inlay
