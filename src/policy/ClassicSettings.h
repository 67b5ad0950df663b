#ifndef INLAY_POLICY_CLASSICSETTINGS_H
#define INLAY_POLICY_CLASSICSETTINGS_H

#include "analysis/Legality.h"
#include "cost/ClassicPrices.h"
#include "llvm/Analysis/InlineCost.h"

namespace inlay {

/// The defaults are LLVM 22's.
struct ClassicSettings {
  /// From the optimisation level and `-inline-threshold`.
  llvm::InlineParams Thresholds;
  ClassicPrices Prices = {};
  StackLimits Stack = {};

  /// How often a site runs for each call of its caller.
  unsigned ColdBelowPercent = 2;
  uint64_t LocallyHotFrom = 60;

  /// If absent, on for instrumented profiles, since sampled counts are rough.
  std::optional<bool> CostBenefit = {};
  /// A hot site is accepted if its savings times the first reach its cost times
  /// the hot count, and refused if they fall short even times the second. In
  /// between, the threshold decides. If absent, the target's.
  std::optional<unsigned> AcceptMultiplier = {};
  std::optional<unsigned> RefuseMultiplier = {};

  /// How many times its own cost deferring a call may add. If negative, the
  /// copies of the deferred call are not counted.
  int DeferralScale = 2;
};

/// How much of a verdict somebody is going to read. It never changes the
/// decision or its basis.
enum class Detail {
  /// Stop as soon as the answer is certain.
  Decision,
  /// Stop early only to refuse.
  FiguresIfInlined,
  Figures,
};

} // namespace inlay

#endif
