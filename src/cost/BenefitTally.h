// The two sides of cost-benefit analysis, gathered during the one walk that
// also finds the cost.
//
// Each instruction that folds saves its price each time its block runs. The sum
// over the callee, for one call, plus the call's own set-up, times the count of
// the site, is the cycle savings. Against that stands the cost of the blocks
// that ran at all: the others will be laid out far away from hot code.

#ifndef INLAY_COST_BENEFITTALLY_H
#define INLAY_COST_BENEFITTALLY_H

#include "analysis/Walk.h"
#include "cost/ClassicPrices.h"
#include "decision/Verdict.h"

namespace inlay {

UInt128 saturatingProduct(UInt128 A, UInt128 B);

class BenefitTally {
public:
  /// \p Callee must have an entry count above zero.
  BenefitTally(llvm::Function &Callee, const llvm::BlockFrequencyInfo &Counts,
               const ClassicPrices &Prices)
      : Callee(Callee), Counts(Counts), Prices(Prices) {}

  /// Follows each step of the walk. \p BodyCost is asked only at a block's end.
  void note(Step S, const KnownValues &Values,
            llvm::function_ref<Points()> BodyCost);

  CostBenefitPair finish(const KnownValues &Values, Points Cost,
                         Points CallSetup, uint64_t SiteCount) const;

private:
  uint64_t countOf(const llvm::BasicBlock &Block) const;

  llvm::Function &Callee;
  const llvm::BlockFrequencyInfo &Counts;
  const ClassicPrices &Prices;

  unsigned FoldedInBlock = 0;
  Points CostBeforeBlock;
  /// Over all calls of the callee in training.
  UInt128 FoldedRuns = 0;
  Points CostNeverRun;
};

} // namespace inlay

#endif
