#include "policy/ClassicSite.h"
#include "llvm/Analysis/BlockFrequencyInfo.h"
#include "llvm/Analysis/ProfileSummaryInfo.h"
#include "llvm/Analysis/TargetTransformInfo.h"

using namespace llvm;

namespace inlay {
namespace {

constexpr Points Never{std::numeric_limits<int64_t>::max()};

} // namespace

ClassicSite::ClassicSite(CallBase &Call, Function &Target,
                         const ClassicSettings &Settings, Frequencies &Freqs,
                         FunctionAnalysisManager &FAM, bool Nested)
    : Call(Call), Settings(Settings), Freqs(Freqs), FAM(FAM), Nested(Nested),
      Callee(FAM.getResult<CalleeFactsAnalysis>(Target)),
      Traits(Call, Target, Callee.target(), Freqs.summary(Target),
             Settings.Prices),
      Args(readArguments(Call, Target, Callee.layout())) {}

Verdict ClassicSite::decide(Detail Wanted, Observer Watch) {
  Function &Target = Callee.function();
  if (qualifiesForCostBenefit()) {
    settleHeat();
    BenefitTally Benefit(Target, Freqs.borrow(Target), Settings.Prices);
    if (!Nested)
      Freqs.keep(Target);
    return walk(Detail::Figures, Watch, &Benefit);
  }
  if (Watch) {
    settleHeat();
    return walk(Detail::Figures, Watch, nullptr);
  }

  listPossibleTerms();
  CheckFrom = Wanted == Detail::Figures ? Never : headroom(false, false);
  if (const Outcome *Earlier =
          Call.getFunction() == &Target ? nullptr : Callee.recall(Args)) {
    BodyMeter Meter = newMeter();
    if (Earlier->Complete)
      return byThreshold(*Earlier, Meter, Wanted);
    if (isHopeless(*Earlier, Meter))
      return {false, ByThreshold{}};
  }
  return walk(Wanted, nullptr, nullptr);
}

HeatLimits ClassicSite::heatLimits() const {
  bool AskLocally =
      Settings.Thresholds.LocallyHotCallSiteThreshold && !Traits.OptSize;
  return {Settings.ColdBelowPercent,
          AskLocally ? std::optional(Settings.LocallyHotFrom) : std::nullopt};
}

void ClassicSite::listPossibleTerms() {
  auto Add = [&](Heat How) {
    Possible.emplace_back(Traits, Settings.Thresholds, How);
  };
  if (std::optional<Heat> Known =
          Traits.heatMatters() ? Freqs.peekHeat(Call, heatLimits()) : Heat{})
    return Add(*Known);
  Add({});
  Add({.Cold = true});
  if (heatLimits().LocallyHotFrom)
    Add({.LocallyHot = true});
  if (Freqs.hasProfile(Callee.function()))
    Add({.Hot = true});
}

void ClassicSite::settleHeat() {
  if (Possible.size() == 1)
    return;
  Possible.clear();
  Possible.emplace_back(Traits, Settings.Thresholds,
                        Traits.heatMatters() ? Freqs.heat(Call, heatLimits())
                                             : Heat{});
}

bool ClassicSite::qualifiesForCostBenefit() {
  Function &Target = Callee.function();
  if (!Freqs.hasProfile(Target) ||
      !Settings.CostBenefit.value_or(
          Freqs.summary(Target)->hasInstrumentationProfile()))
    return false;
  auto Entries = Target.getEntryCount();
  return Entries && Entries->getCount() > 0 &&
         Call.getFunction()->getEntryCount() &&
         Freqs.heat(Call, heatLimits()).Hot;
}

Verdict ClassicSite::walk(Detail Wanted, Observer Watch,
                          BenefitTally *Benefit) {
  Walk W(Call, Args, Callee, Freqs, FAM);
  const Outcome &SoFar = W.outcome();
  BodyMeter Meter = newMeter();
  auto BodyCost = [&] { return Meter.read(SoFar).total(); };
  auto Ceiling = [&] {
    return Possible.front().ceiling(!SoFar.Branches, true);
  };

  while (!SoFar.Complete) {
    Points CostBefore = Watch ? BodyCost() : Points{};
    Points CeilingBefore = Watch ? Ceiling() : Points{};
    Step S = W.step();
    if (Benefit)
      Benefit->note(S, W.values(), BodyCost);
    if (Watch)
      Watch({S, W.values()[S.Inst].Equals, SoFar, BodyCost() - CostBefore,
             Ceiling() - CeilingBefore});
    if (Wanted != Detail::Figures && S.Result == Fate::Kept &&
        isHopeless(SoFar, Meter))
      break;
  }

  // A function's call to itself also knows which branch led to it. The shape of
  // a switch depends on the callee's count, which falls as it is inlined.
  if (Call.getFunction() != &Callee.function() &&
      (SoFar.Switches.empty() || !Freqs.hasProfile(Callee.function())))
    Callee.remember(Args, SoFar);
  if (!SoFar.Complete)
    return {false, ByThreshold{}};
  return Benefit ? byCostBenefit(W, Meter, *Benefit)
                 : byThreshold(SoFar, Meter, Wanted);
}

BodyMeter ClassicSite::newMeter() const {
  return {Call, Callee.target(), Settings.Prices,
          Nested ? BodyMeter::CreditFn() : Credit};
}

Points ClassicSite::headroom(bool MayBeSingleBlock,
                             bool MayBeVectorCode) const {
  Points Most = Possible.front().headroom(MayBeSingleBlock, MayBeVectorCode);
  for (const Terms &T : drop_begin(Possible))
    Most = std::max(Most, T.headroom(MayBeSingleBlock, MayBeVectorCode));
  return Most;
}

bool ClassicSite::isHopeless(const Outcome &SoFar, BodyMeter &Meter) {
  if (CheckFrom == Never)
    return false;
  Points Body = Meter.read(SoFar).total();
  if (Body < CheckFrom)
    return false;
  const Survey &Whole = Callee.survey();
  if (Whole.mayResolveCall(Args) ||
      mayMeetObstacle(Call, Whole, Settings.Stack) ||
      !Settings.Prices.allNonNegative()) {
    CheckFrom = Never;
    return false;
  }
  return Body >= headroom(!SoFar.Branches, Whole.HasVectorCode);
}

std::optional<Verdict> ClassicSite::forbidden(const Outcome &Result) const {
  if (std::optional<Obstacle> Reason =
          obstacleAt(Call, Callee.function(), Result, Settings.Stack))
    return Verdict(Forbidden{*Reason});
  return std::nullopt;
}

BodyLedger ClassicSite::priceBody(const Outcome &Result, BodyMeter &Meter) {
  BodyLedger Body = Meter.read(Result);
  if (Traits.MinSize)
    Body.add(BodyEntry::Loops, Settings.Prices.Loop * Callee.outermostLoops());
  return Body;
}

Verdict ClassicSite::byThreshold(const Outcome &Result, BodyMeter &Meter,
                                 Detail Wanted) {
  if (std::optional<Verdict> No = forbidden(Result))
    return *No;
  BodyLedger Body = priceBody(Result, Meter);

  if (Wanted != Detail::Figures && Possible.size() > 1) {
    size_t Accepting = count_if(Possible, [&](const Terms &T) {
      return T.settle(Body, Result).belowThreshold();
    });
    if (Accepting == 0 ||
        (Accepting == Possible.size() && Wanted == Detail::Decision))
      return {Accepting > 0, ByThreshold{}};
  }
  settleHeat();
  Figures Numbers = Possible.front().settle(Body, Result);
  return {Numbers.belowThreshold(), ByThreshold{Numbers}};
}

Verdict ClassicSite::byCostBenefit(const Walk &Done, BodyMeter &Meter,
                                   const BenefitTally &Benefit) {
  Verdict Plain = byThreshold(Done.outcome(), Meter, Detail::Figures);
  const Figures *Numbers = Plain.figures();
  // A threshold of zero asks for no growth at all. The pipeline also uses it to
  // leave hot calls alone until a sample profile is read again at link time.
  if (!Numbers || Numbers->threshold() == Points{})
    return Plain;

  Function &Caller = *Call.getFunction();
  uint64_t SiteCount =
      Freqs.borrow(Caller).getBlockProfileCount(Call.getParent()).value_or(0);
  CostBenefitPair Pair = Benefit.finish(Done.values(), Numbers->cost(),
                                        Traits.CallSetup, SiteCount);
  auto Pays = [&](unsigned Multiplier) {
    return saturatingProduct(Pair.CycleSavings, Multiplier) >=
           Pair.Cost * Freqs.summary(Caller)->getOrCompHotCountThreshold();
  };
  const TargetTransformInfo &TTI = Callee.target();
  if (Pays(Settings.AcceptMultiplier.value_or(
          TTI.getInliningCostBenefitAnalysisSavingsMultiplier())))
    return {true, ByCostBenefit{Pair, *Numbers}};
  if (!Pays(Settings.RefuseMultiplier.value_or(
          TTI.getInliningCostBenefitAnalysisProfitableMultiplier())))
    return {false, ByCostBenefit{Pair, *Numbers}};
  return Plain;
}

Points ClassicSite::creditFor(const ResolvedCall &Resolved) const {
  ClassicSettings Inner = Settings;
  Inner.Thresholds.DefaultThreshold =
      int(Settings.Prices.ResolvedCallThreshold.Value);
  CallBase &InnerCall = *Resolved.Call;
  Function &Target = *Resolved.Target;

  // LLVM takes a function that it cannot see for one with an empty body.
  if (Target.empty()) {
    SiteTraits Unseen(InnerCall, Target, Callee.target(),
                      Freqs.summary(Callee.function()), Settings.Prices);
    HeatLimits Limits{Settings.ColdBelowPercent, Settings.LocallyHotFrom};
    Terms T(Unseen, Inner.Thresholds,
            Unseen.heatMatters() ? Freqs.heat(InnerCall, Limits) : Heat{});
    return std::max(T.ceiling(true, true) - T.initialCost(), Points{});
  }

  Verdict V = ClassicSite(InnerCall, Target, Inner, Freqs, FAM, /*Nested=*/true)
                  .decide(Detail::FiguresIfInlined);
  return V.shouldInline()
             ? std::max(V.figures()->threshold() - V.figures()->cost(),
                        Points{})
             : Points{};
}

} // namespace inlay
