#include "cost/Terms.h"
#include "analysis/Legality.h"
#include "support/Compat.h"
#include "llvm/Analysis/InlineCost.h"
#include "llvm/Analysis/ProfileSummaryInfo.h"
#include "llvm/Analysis/TargetTransformInfo.h"

using namespace llvm;

namespace inlay {
namespace {

Points callSetup(const CallBase &Call, const Function &Callee,
                 const TargetTransformInfo &TTI, const ClassicPrices &Prices) {
  int64_t Instructions = 1 + Call.arg_size();
  if (Call.getAttributes().hasAttrSomewhere(Attribute::ByVal) ||
      Callee.getAttributes().hasAttrSomewhere(Attribute::ByVal))
    for (const Use &Arg : Call.args()) {
      Type *Copied = Call.getParamByValType(Arg.getOperandNo());
      if (!Copied)
        continue;
      const DataLayout &DL = Call.getDataLayout();
      uint64_t Words =
          divideCeil(DL.getTypeSizeInBits(Copied).getKnownMinValue(),
                     DL.getPointerTypeSizeInBits(Arg->getType()));
      // A load and a store for each word, in place of the one move.
      Instructions +=
          2 * int64_t(std::min<uint64_t>(Words, Prices.MaxByValWords)) - 1;
    }
  return Prices.Instruction * Instructions +
         callPenalty(Call, *Call.getFunction(), TTI, Prices);
}

bool leadsToUnreachable(const CallBase &Call) {
  const auto *Invoke = dyn_cast<InvokeInst>(&Call);
  return isa<UnreachableInst>(
      (Invoke ? Invoke->getNormalDest() : Call.getParent())->back());
}

void readOverrides(AttributeSet Attributes, Overrides &Set) {
  // String attributes come last.
  for (Attribute A : reverse(Attributes)) {
    if (!A.isStringAttribute())
      break;
    StringRef Name = A.getKindAsString();
    int Value = 0;
    if (!Name.consume_front("function-inline-") ||
        A.getValueAsString().getAsInteger(10, Value))
      continue;
    if (Name == "cost")
      Set.Cost = Points{Value};
    else if (Name == "threshold")
      Set.Threshold = Points{Value};
    else if (Name == "cost-multiplier")
      Set.CostMultiplier = Value;
  }
}

} // namespace

Points callPenalty(const CallBase &Call, const Function &Maker,
                   const TargetTransformInfo &TTI,
                   const ClassicPrices &Prices) {
  return {int(TTI.getInlineCallPenalty(&Maker, Call, Prices.Call.Value))};
}

SiteTraits::SiteTraits(const CallBase &Call, const Function &Callee,
                       const TargetTransformInfo &TTI,
                       const ProfileSummaryInfo *Profile,
                       const ClassicPrices &Prices)
    : CallSetup(callSetup(Call, Callee, TTI, Prices)),
      LastCallBonus{isLastCall(Call, Callee) ? compat::lastCallBonus(TTI) : 0},
      ColdConvention(Callee.getCallingConv() == CallingConv::Cold
                         ? Prices.ColdConvention
                         : Points{}),
      TargetExtra{int(TTI.adjustInliningThreshold(&Call))},
      TargetMultiplier(TTI.getInliningThresholdMultiplier()),
      VectorBonusPercent(TTI.getInlinerVectorBonusPercent()),
      SingleBlockBonusPercent(Prices.SingleBlockBonusPercent),
      BeforeUnreachable(leadsToUnreachable(Call)),
      MinSize(Call.getFunction()->hasMinSize()),
      OptSize(Call.getFunction()->hasOptSize()),
      Hinted(Callee.hasFnAttribute(Attribute::InlineHint)),
      HotCallee(Profile && Profile->isFunctionEntryHot(&Callee)),
      ColdCallee(Profile && Profile->isFunctionEntryCold(&Callee)) {
  readOverrides(Callee.getAttributes().getFnAttrs(), Set);
  readOverrides(Call.getAttributes().getFnAttrs(), Set);
}

Terms::Terms(const SiteTraits &Site, const InlineParams &Params, Heat How)
    : Set(Site.Set) {
  Initial.add(InitialEntry::CallSetup, -Site.CallSetup);
  Initial.add(InitialEntry::ColdConvention, Site.ColdConvention);
  Threshold.add(ThresholdEntry::Base, {Params.DefaultThreshold});
  if (Site.BeforeUnreachable) {
    Threshold.moveTo(ThresholdEntry::BeforeUnreachable, {0});
    return;
  }

  bool Cold = false;
  if (Site.MinSize) {
    lowerTo(ThresholdEntry::OptimizeForSize, Params.OptMinSizeThreshold);
  } else {
    if (Site.OptSize)
      lowerTo(ThresholdEntry::OptimizeForSize, Params.OptSizeThreshold);
    if (Site.Hinted)
      raiseTo(ThresholdEntry::InlineHint, Params.HintThreshold);
    Cold = applyHeat(Site, Params, How);
  }
  Threshold.moveTo(ThresholdEntry::Target,
                   (Threshold.total() + Site.TargetExtra) *
                       Site.TargetMultiplier);

  // A cold call earns no bonus, not even for being the last: its callee would
  // make the caller larger, and the caller may be wanted somewhere hot.
  if (Cold)
    return;
  Initial.add(InitialEntry::LastCallBonus, -Site.LastCallBonus);
  if (!Site.MinSize) {
    SingleBlockBonus = Threshold.total().percent(Site.SingleBlockBonusPercent);
    VectorBonus = Threshold.total().percent(Site.VectorBonusPercent);
  }
}

/// Returns whether the call counts as cold. What is known of the site goes
/// before what is known of the callee.
bool Terms::applyHeat(const SiteTraits &Site, const InlineParams &Params,
                      Heat How) {
  std::optional<int> Hot = How.Hot          ? Params.HotCallSiteThreshold
                           : How.LocallyHot ? Params.LocallyHotCallSiteThreshold
                                            : std::nullopt;
  if (Hot && !Site.OptSize) {
    Threshold.moveTo(How.Hot ? ThresholdEntry::HotSite
                             : ThresholdEntry::LocallyHotSite,
                     {*Hot});
    return false;
  }
  if (How.Cold) {
    lowerTo(ThresholdEntry::ColdSite, Params.ColdCallSiteThreshold);
    return true;
  }
  if (Site.HotCallee) {
    raiseTo(ThresholdEntry::HotCallee, Params.HintThreshold);
    return false;
  }
  if (Site.ColdCallee)
    lowerTo(ThresholdEntry::ColdCallee, Params.ColdThreshold);
  return Site.ColdCallee;
}

void Terms::raiseTo(ThresholdEntry Name, std::optional<int> Level) {
  if (Level && Points{*Level} > Threshold.total())
    Threshold.moveTo(Name, {*Level});
}

void Terms::lowerTo(ThresholdEntry Name, std::optional<int> Level) {
  if (Level && Points{*Level} < Threshold.total())
    Threshold.moveTo(Name, {*Level});
}

Points Terms::ceiling(bool MayBeSingleBlock, bool MayBeVectorCode) const {
  Points Highest = Threshold.total();
  if (MayBeSingleBlock)
    Highest += std::max(SingleBlockBonus, Points{});
  if (MayBeVectorCode)
    Highest += std::max(VectorBonus, Points{});
  return Set.Threshold.value_or(Highest);
}

Points Terms::headroom(bool MayBeSingleBlock, bool MayBeVectorCode) const {
  if (Set.Cost || Set.CostMultiplier < 1)
    return {std::numeric_limits<int64_t>::max()};
  Points Limit = ceiling(MayBeSingleBlock, MayBeVectorCode);
  if (Set.CostMultiplier > 1)
    Limit = {divideCeilSigned(Limit.Value, Set.CostMultiplier)};
  return Limit - initialCost();
}

Figures Terms::settle(const BodyLedger &Body, const Outcome &Result) const {
  Figures F{Initial, Body, Threshold};
  if (!Result.Branches)
    F.Threshold.add(ThresholdEntry::SingleBlockBonus, SingleBlockBonus);
  if (Result.Vector > Result.Seen / 2)
    F.Threshold.add(ThresholdEntry::VectorBonus, VectorBonus);
  else if (Result.Vector > Result.Seen / 10)
    F.Threshold.add(ThresholdEntry::VectorBonus,
                    VectorBonus - VectorBonus.percent(50));

  if (Set.Cost)
    F.Body.add(BodyEntry::CostAttribute, *Set.Cost - F.cost());
  F.Body.add(BodyEntry::RecursiveCycle, F.cost() * (Set.CostMultiplier - 1));
  if (Set.Threshold)
    F.Threshold.moveTo(ThresholdEntry::ThresholdAttribute, *Set.Threshold);
  return F;
}

} // namespace inlay
