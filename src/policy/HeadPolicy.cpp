#include "policy/HeadPolicy.h"
#include "analysis/Locations.h"
#include "cost/BytePrices.h"
#include "cost/Cuts.h"
#include "llvm/ADT/SetOperations.h"
#include "llvm/IR/DebugInfoMetadata.h"
#include <cmath>

using namespace llvm;

namespace inlay {
namespace {

/// A head and the call of its rest are seldom much smaller than this.
constexpr Bytes SmallWhole{80};
/// A head that nearly always goes on is no fast path.
constexpr double MaxRestShare = 0.9;
/// More than a forced test adds at any site.
constexpr Bytes ForcedAllowance{100000};

// A site that we cannot see takes only a head that is small and mostly enough.
constexpr Bytes MaxHeadForOtherFiles{96};
constexpr Bytes MinRestsForOtherFiles{128};
constexpr double MaxShareForOtherFiles = 0.55;

int percentOf(const Effect &Head) {
  return int(std::lround(100 * Head.RestShare));
}

SplitVerdict verdictOn(const Function &Callee, std::optional<SplitPlan> Best,
                       const Splits &Found) {
  if (!Best)
    return Found.Obstacle ? SplitVerdict(*Found.Obstacle) : SplitVerdict();
  std::vector<unsigned> Lines = linesOfHead(Callee, Best->How);
  for (HeadSite &Site : Best->Sites)
    Site.Why.Lines = Lines;
  return std::move(*Best);
}

} // namespace

std::vector<unsigned> linesOfHead(const Function &F, const Split &How) {
  std::vector<unsigned> Lines;
  if (!F.getSubprogram())
    return Lines;
  SmallPtrSet<const BasicBlock *, 32> Cut;
  for (const Region &R : How.Regions)
    set_union(Cut, R.Blocks);
  for (const BasicBlock &Block : F)
    if (!Cut.contains(&Block))
      for (const Instruction &I : Block)
        if (const DILocation *At = I.getDebugLoc())
          if (unsigned Line = outermost(At)->getLine())
            Lines.push_back(Line);
  sort(Lines);
  Lines.erase(unique(Lines), Lines.end());
  return Lines;
}

bool HeadPolicy::mayTakeHead(CallBase &Call) {
  return (Forced || Values.tariffIn(*Call.getFunction()).Aim == Goal::Speed) &&
         std::holds_alternative<std::monostate>(Shared.Attributes.check(Call));
}

std::optional<ByHead> HeadPolicy::headAt(CallBase &Call, const Split &How) {
  Function &Caller = *Call.getFunction();
  Bytes Limit =
      Forced ? ForcedAllowance
             : Values.tariffIn(Caller).maxAllowance(Caller.hasProfileData());
  Estimate Here = estimateAt(Call, Limit, Limits.stack(), Shared, &How);
  const auto *Result = std::get_if<Effect>(&Here);
  if (!Result || (!Forced && Result->RestShare >= MaxRestShare))
    return std::nullopt;
  ByteFigures Figures = Values.figuresAt(Call, *Result);
  if (Forced)
    Figures.Allowance = Figures.Worth = ForcedAllowance;
  if (!Figures.pays() || Limits.check(Call, Figures))
    return std::nullopt;
  return ByHead{Figures, percentOf(*Result), {}};
}

std::optional<ByHead> HeadPolicy::betterHead(CallBase &Call,
                                             const ByteFigures &Figures) {
  if ((!Forced && Figures.Change.total() <= SmallWhole) || !mayTakeHead(Call))
    return std::nullopt;
  Function &Callee = *Call.getCalledFunction();
  for (const Split &How : splitsOf(Callee, Shared, Forced).Candidates) {
    std::optional<ByHead> Head = headAt(Call, How);
    if (!Head || Head->Numbers.gain() <= Figures.gain())
      continue;
    // Another site, if there is one, is likely to bear half.
    if (Head->Numbers.gain() - costOfSplitting(How, Shared.factsOf(Callee))
                                   .percent(Callee.hasOneUse() ? 100 : 50) >
        Figures.gain()) {
      Head->Lines = linesOfHead(Callee, How);
      return Head;
    }
  }
  return std::nullopt;
}

bool HeadPolicy::someHeadPays(CallBase &Call) {
  return mayTakeHead(Call) &&
         any_of(
             splitsOf(*Call.getCalledFunction(), Shared, Forced).Candidates,
             [&](const Split &How) { return headAt(Call, How).has_value(); });
}

SplitVerdict HeadPolicy::plan(Function &Callee, ArrayRef<CallBase *> Calls) {
  SmallVector<CallBase *, 8> Open;
  copy_if(Calls, std::back_inserter(Open),
          [&](CallBase *Call) { return mayTakeHead(*Call); });
  if (Open.empty())
    return {};
  const Splits &Found = splitsOf(Callee, Shared, Forced);
  CalleeFacts &Facts = Shared.factsOf(Callee);

  SmallDenseMap<CallBase *, Bytes, 8> GainOfWhole;
  auto WholeAt = [&](CallBase &Call) {
    auto [Entry, IsNew] = GainOfWhole.try_emplace(&Call);
    if (IsNew)
      if (Verdict V = Whole.decide(Call); V.shouldInline())
        Entry->second = V.basisAs<ByBytes>()->Numbers->gain();
    return Entry->second;
  };

  std::optional<SplitPlan> Best;
  for (const Split &How : Found.Candidates) {
    SplitPlan Plan;
    for (CallBase *Call : Open)
      if (std::optional<ByHead> Head = headAt(*Call, How))
        if (Bytes Gain = Head->Numbers.gain() - WholeAt(*Call);
            Gain > Bytes{}) {
          Plan.Gain += Gain;
          Plan.Sites.push_back({Call, std::move(*Head)});
        }
    if (Plan.Sites.empty())
      continue;
    Plan.Cost = costOfSplitting(How, Facts);
    Plan.Rests = bytesOfRests(How, Facts);
    if (!How.StartsOver && Callee.isDiscardableIfUnused() &&
        Callee.hasNUses(Plan.Sites.size()))
      Plan.Cost += std::min(Plan.Rests - Values.removalOf(Facts), Bytes{});
    // Forced tests are to meet both kinds of split.
    if (Forced && How.StartsOver == (keyOf(Callee) % 3 == 0))
      Plan.Gain += ForcedAllowance * int64_t(Open.size());
    if (!Best || Plan.Gain - Plan.Cost > Best->Gain - Best->Cost) {
      Plan.How = How;
      Best = std::move(Plan);
    }
  }

  return verdictOn(Callee, std::move(Best), Found);
}

SplitVerdict HeadPolicy::planOnDemand(Function &Callee,
                                      ArrayRef<CallBase *> Calls) {
  Splits Found = splitsOnDemand(Callee, Shared);
  CalleeFacts &Facts = Shared.factsOf(Callee);
  auto Merit = [](const SplitPlan &Plan) {
    return std::pair(Plan.Sites.size(), Plan.Gain - Plan.Cost);
  };
  std::optional<SplitPlan> Best;
  for (const Split &How : Found.Candidates) {
    SplitPlan Plan{
        How, {}, {}, costOfSplitting(How, Facts), bytesOfRests(How, Facts)};
    for (CallBase *Call : Calls) {
      if (!std::holds_alternative<std::monostate>(
              Shared.Attributes.check(*Call)))
        continue;
      Estimate Here =
          estimateAt(*Call, std::nullopt, Limits.stack(), Shared, &How);
      if (const auto *Result = std::get_if<Effect>(&Here)) {
        ByteFigures Figures = Values.figuresAt(*Call, *Result);
        Plan.Gain += Figures.surplus();
        Plan.Sites.push_back({Call, {Figures, percentOf(*Result), {}}});
      }
    }
    if (!Plan.Sites.empty() && (!Best || Merit(Plan) > Merit(*Best)))
      Best = std::move(Plan);
  }
  return verdictOn(Callee, std::move(Best), Found);
}

std::optional<SplitPlan> HeadPolicy::planForOtherFiles(Function &Callee) {
  if (!Callee.hasExternalLinkage() || Callee.isInterposable() ||
      Callee.hasFnAttribute(Attribute::NoInline) ||
      Callee.hasFnAttribute(Attribute::AlwaysInline) ||
      Values.tariffIn(Callee).Aim != Goal::Speed)
    return std::nullopt;
  CalleeFacts &Facts = Shared.factsOf(Callee);
  for (const Split &How : splitsOf(Callee, Shared, Forced).Candidates) {
    double Share = 0;
    for (const Region &R : How.Regions)
      Share += R.Share;
    Bytes Rests = bytesOfRests(How, Facts);
    Parts Code = Facts.parts();
    Code -= Facts.frame().parts(Facts.machine());
    if (!How.StartsOver && Share <= MaxShareForOtherFiles &&
        Rests >= MinRestsForOtherFiles &&
        bytesOf(Code, Facts.machine().Like) - Rests <= MaxHeadForOtherFiles)
      return SplitPlan{How, {}, {}, costOfSplitting(How, Facts), Rests};
  }
  return std::nullopt;
}

} // namespace inlay
