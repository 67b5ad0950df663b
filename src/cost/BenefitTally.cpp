#include "cost/BenefitTally.h"
#include "analysis/Fold.h"
#include "llvm/Analysis/BlockFrequencyInfo.h"

using namespace llvm;

namespace inlay {
namespace {

UInt128 unsignedValue(Points P) { return std::max<int64_t>(P.Value, 0); }

} // namespace

UInt128 saturatingProduct(UInt128 A, UInt128 B) {
  UInt128 Product = 0;
  return __builtin_mul_overflow(A, B, &Product) ? ~UInt128(0) : Product;
}

uint64_t BenefitTally::countOf(const BasicBlock &Block) const {
  return Counts.getBlockProfileCount(&Block).value_or(0);
}

void BenefitTally::note(Step S, const KnownValues &Values,
                        function_ref<Points()> BodyCost) {
  if (!S.Inst->isTerminator()) {
    FoldedInBlock += S.Result == Fate::Folded;
    return;
  }
  FoldedInBlock += Values[S.Inst].Equals != nullptr; // An invoke may fold too.
  uint64_t Runs = countOf(*S.Inst->getParent());
  FoldedRuns += UInt128(std::exchange(FoldedInBlock, 0)) * Runs;
  Points Before = std::exchange(CostBeforeBlock, BodyCost());
  // LLVM gives no such discount to a block whose branch is decided.
  if (Runs == 0 && !foldBranch(*S.Inst, Values))
    CostNeverRun += CostBeforeBlock - Before;
}

CostBenefitPair BenefitTally::finish(const KnownValues &Values, Points Cost,
                                     Points CallSetup,
                                     uint64_t SiteCount) const {
  // Decided branches count in dead blocks too.
  UInt128 Runs = FoldedRuns;
  for (BasicBlock &Block : Callee)
    if (foldBranch(Block.back(), Values))
      Runs += countOf(Block);

  // Under 2^32 instructions, 2^64 runs and a price of 2^31 still fit.
  UInt128 Calls = Callee.getEntryCount()->getCount();
  UInt128 PerCall =
      (Runs * unsignedValue(Prices.Instruction) + Calls / 2) / Calls +
      unsignedValue(CallSetup);
  Points Size = std::max(Cost - CostNeverRun - Prices.SizeAllowance, Points{1});
  return {.Cost = unsignedValue(Size),
          .CycleSavings = saturatingProduct(PerCall, SiteCount)};
}

} // namespace inlay
