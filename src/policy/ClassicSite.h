// The `classic` answer for one call whose attributes allow inlining.
//
// Two things are dear: reading the callee, and finding out how hot the site is.
// Both are put off for as long as possible. The site keeps the terms for every
// heat that it might have. The walk stops once the most generous of them is
// exceeded and the callee holds nothing that could still earn a credit or
// change the basis. The heat is fetched only if they disagree at the end.

#ifndef INLAY_POLICY_CLASSICSITE_H
#define INLAY_POLICY_CLASSICSITE_H

#include "analysis/Walk.h"
#include "cost/BenefitTally.h"
#include "cost/BodyMeter.h"
#include "cost/Terms.h"
#include "policy/ClassicSettings.h"

namespace inlay {

/// Where the analysis stands after one instruction of the callee.
struct Progress {
  Step Last;
  /// What the instruction folded to, or null.
  const llvm::Value *FoldedTo;
  const Outcome &SoFar;
  Points CostChange;
  /// The threshold starts with every bonus, and loses those not earned.
  Points ThresholdChange;
};

using Observer = llvm::function_ref<void(const Progress &)>;

class ClassicSite {
public:
  /// \p Nested is for a call that another site's arguments make direct.
  ClassicSite(llvm::CallBase &Call, llvm::Function &Target,
              const ClassicSettings &Settings, Frequencies &Freqs,
              llvm::FunctionAnalysisManager &FAM, bool Nested = false);

  /// Call this once.
  Verdict decide(Detail Wanted, Observer Watch = nullptr);

private:
  HeatLimits heatLimits() const;
  void listPossibleTerms();
  void settleHeat();
  bool qualifiesForCostBenefit();

  Verdict walk(Detail Wanted, Observer Watch, BenefitTally *Benefit);
  BodyMeter newMeter() const;
  bool isHopeless(const Outcome &SoFar, BodyMeter &Meter);
  Points headroom(bool MayBeSingleBlock, bool MayBeVectorCode) const;

  BodyLedger priceBody(const Outcome &Result, BodyMeter &Meter);
  Verdict byThreshold(const Outcome &Result, BodyMeter &Meter, Detail Wanted);
  Verdict byCostBenefit(const Walk &Done, BodyMeter &Meter,
                        const BenefitTally &Benefit);
  std::optional<Verdict> forbidden(const Outcome &Result) const;

  Points creditFor(const ResolvedCall &Resolved) const;

  llvm::CallBase &Call;
  const ClassicSettings &Settings;
  Frequencies &Freqs;
  llvm::FunctionAnalysisManager &FAM;
  const bool Nested;
  CalleeFacts &Callee;
  const SiteTraits Traits;
  const Arguments Args;

  /// One for each heat that the site may have.
  llvm::SmallVector<Terms, 4> Possible;
  /// No body cheaper than this is hopeless.
  Points CheckFrom;

  struct Crediting {
    const ClassicSite *Site;
    Points operator()(const ResolvedCall &Resolved) const {
      return Site->creditFor(Resolved);
    }
  } Credit{this};
};

} // namespace inlay

#endif
