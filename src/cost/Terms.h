// The `classic` figures that do not depend on the callee's body: the initial
// cost and the threshold.

#ifndef INLAY_COST_TERMS_H
#define INLAY_COST_TERMS_H

#include "analysis/CalleeFacts.h"
#include "analysis/Frequencies.h"
#include "cost/ClassicPrices.h"
#include "decision/Verdict.h"

namespace llvm {
struct InlineParams;
} // namespace llvm

namespace inlay {

/// Attributes on a call or its callee that replace or scale the figures.
struct Overrides {
  std::optional<Points> Cost;
  std::optional<Points> Threshold;
  /// LLVM's inliner raises this on each call that it copies out of a cycle, so
  /// that unrolling the cycle soon gets too dear.
  int64_t CostMultiplier = 1;
};

/// All that the terms depend on apart from the site's heat, which is dear.
struct SiteTraits {
  SiteTraits(const llvm::CallBase &Call, const llvm::Function &Callee,
             const llvm::TargetTransformInfo &TTI,
             const llvm::ProfileSummaryInfo *Profile,
             const ClassicPrices &Prices);

  bool heatMatters() const { return !BeforeUnreachable && !MinSize; }

  /// What the call itself costs, and inlining saves.
  Points CallSetup;
  Points LastCallBonus;
  Points ColdConvention;
  Points TargetExtra;
  int64_t TargetMultiplier;
  int VectorBonusPercent;
  int SingleBlockBonusPercent;
  bool BeforeUnreachable;
  bool MinSize;
  bool OptSize;
  bool Hinted;
  bool HotCallee;
  bool ColdCallee;
  Overrides Set;
};

/// The terms of one site at one heat.
class Terms {
public:
  Terms(const SiteTraits &Site, const llvm::InlineParams &Params, Heat How);

  Points initialCost() const { return Initial.total(); }

  /// The highest that the threshold can still turn out to be.
  Points ceiling(bool MayBeSingleBlock, bool MayBeVectorCode) const;

  /// A body that costs this much is refused, even at that ceiling.
  Points headroom(bool MayBeSingleBlock, bool MayBeVectorCode) const;

  /// The figures for a complete walk whose body has been priced.
  Figures settle(const BodyLedger &Body, const Outcome &Result) const;

private:
  bool applyHeat(const SiteTraits &Site, const llvm::InlineParams &Params,
                 Heat How);
  void raiseTo(ThresholdEntry Name, std::optional<int> Level);
  void lowerTo(ThresholdEntry Name, std::optional<int> Level);

  InitialLedger Initial;
  /// Before the bonuses, which the body has to earn.
  ThresholdLedger Threshold;
  Points SingleBlockBonus;
  Points VectorBonus;
  Overrides Set;
};

/// The price of \p Call if it is made from \p Maker, less its instruction and
/// arguments.
Points callPenalty(const llvm::CallBase &Call, const llvm::Function &Maker,
                   const llvm::TargetTransformInfo &TTI,
                   const ClassicPrices &Prices);

} // namespace inlay

#endif
