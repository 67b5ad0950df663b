// Properties that hold at every site of random modules. A failure prints the
// seed, the module and the call.

#include "Harness.h"
#include "RandomModule.h"
#include "llvm/Analysis/AssumptionCache.h"
#include "llvm/Analysis/BlockFrequencyInfo.h"
#include "llvm/Analysis/TargetLibraryInfo.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/Support/ScopedPrinter.h"
#include <gtest/gtest.h>
#include <map>

using namespace llvm;

namespace inlay {
namespace {

constexpr unsigned Seeds = 300;

struct Case {
  Harness &Module;
  const InlineParams &Params;
  ClassicPolicy &Policy;
  CallBase &Call;

  template <typename Analysis> auto getter() const {
    return [this](Function &F) -> Analysis::Result & {
      return Module.analyses().getResult<Analysis>(F);
    };
  }
  TargetTransformInfo &target() const {
    return getter<TargetIRAnalysis>()(*Call.getCalledFunction());
  }
};

/// Stops at the first site that fails.
void forEachSite(function_ref<void(const Case &)> Check) {
  for (unsigned Seed = 0; Seed < Seeds; ++Seed) {
    bool Profiled = Seed % 3 == 0;
    std::string IR =
        randomModule(Seed, Profiled) + (Profiled ? ProfileSummaryIR : "");
    Harness H(IR);
    InlineParams Params =
        getInlineParams(/*OptLevel=*/2 + Seed % 2, /*SizeOptLevel=*/0);
    ClassicPolicy Policy(H.shared(), {Params});
    for (CallBase *Call : H.sites()) {
      Check({H, Params, Policy, *Call});
      H.shared().finishPass();
      if (testing::Test::HasFailure())
        FAIL() << "seed " << Seed << ", at" << to_string(*Call) << IR;
    }
  }
}

/// The decision and its basis, without figures.
std::string ruling(const Verdict &V) {
  std::string Decision = V.shouldInline() ? "inline" : "keep";
  if (const auto *No = V.basisAs<Forbidden>())
    return Decision + ": " + stockWording(No->Reason).str();
  if (V.basisAs<ByCostBenefit>())
    return V.shouldInline() ? "inline: benefit over cost"
                            : "keep: cost over benefit";
  return Decision;
}

std::string ruling(const InlineCost &Cost) {
  std::string Decision = Cost ? "inline" : "keep";
  return Cost.isVariable() ? Decision : Decision + ": " + Cost.getReason();
}

TEST(Property, VerdictEqualsLLVMsAtFullCost) {
  forEachSite([](const Case &C) {
    Verdict Ours = C.Policy.decide(C.Call, Detail::Figures);
    InlineParams Full = C.Params;
    Full.ComputeFullInlineCost = true;
    InlineCost Stock =
        getInlineCost(C.Call, Full, C.target(), C.getter<AssumptionAnalysis>(),
                      C.getter<TargetLibraryAnalysis>(),
                      C.getter<BlockFrequencyAnalysis>(), &C.Module.profile());
    ASSERT_EQ(ruling(Ours), ruling(Stock));
    if (Stock.isVariable()) {
      EXPECT_EQ(Ours.figures()->cost().Value, Stock.getCost());
      EXPECT_EQ(Ours.figures()->threshold().Value, Stock.getThreshold());
    } else if (const auto *Weighed = Ours.basisAs<ByCostBenefit>()) {
      EXPECT_EQ(Weighed->Pair.Cost,
                Stock.getCostBenefit()->getCost().getZExtValue());
      EXPECT_EQ(Weighed->Pair.CycleSavings,
                Stock.getCostBenefit()->getBenefit().getZExtValue());
    }
  });
}

TEST(Property, EstimateEqualsLLVMs) {
  forEachSite([](const Case &C) {
    std::optional<int> Stock = getInliningCostEstimate(
        C.Call, C.target(), C.getter<AssumptionAnalysis>(),
        C.getter<BlockFrequencyAnalysis>(), C.getter<TargetLibraryAnalysis>(),
        &C.Module.profile());
    EXPECT_EQ(C.Policy.estimateCost(C.Call),
              Stock ? std::optional(Points{*Stock}) : std::nullopt);
  });
}

TEST(Property, StoppingEarlyChangesNeitherDecisionNorBasis) {
  forEachSite([](const Case &C) {
    for (Detail Mode : {Detail::Decision, Detail::FiguresIfInlined}) {
      C.Module.forget();
      C.Module.shared().finishPass();
      Verdict Early = C.Policy.decide(C.Call, Mode);
      C.Module.forget();
      Verdict Full = C.Policy.decide(C.Call, Detail::Figures);
      ASSERT_EQ(ruling(Early), ruling(Full));
      if (Early.figures())
        EXPECT_EQ(*Early.figures(), *Full.figures());
    }
  });
}

TEST(Property, RememberedAnswerEqualsAFreshOne) {
  for (Detail Mode : {Detail::Decision, Detail::Figures})
    forEachSite([&](const Case &C) {
      // Earlier sites have left their outcomes. A watched walk ignores those.
      Verdict First = C.Policy.decide(C.Call, Mode);
      Verdict Again = C.Policy.decide(C.Call, Mode);
      Verdict Fresh = C.Policy.decide(C.Call, Mode, [](const Progress &) {});
      for (const Verdict &V : {First, Again}) {
        ASSERT_EQ(ruling(V), ruling(Fresh));
        if (V.figures())
          EXPECT_EQ(*V.figures(), *Fresh.figures());
      }
    });
}

template <typename Entry> Points sumOfLines(const Ledger<Entry, Points> &L) {
  Points Sum;
  for (auto Line : L.lines())
    Sum += Line.Amount;
  return Sum;
}

TEST(Property, LedgersAndAnnotationsSumToTheTotals) {
  forEachSite([](const Case &C) {
    Points Annotated;
    Verdict V =
        C.Policy.decide(C.Call, Detail::Figures,
                        [&](const Progress &P) { Annotated += P.CostChange; });
    if (const Figures *F = V.figures()) {
      EXPECT_EQ(sumOfLines(F->Initial) + sumOfLines(F->Body), F->cost());
      EXPECT_EQ(sumOfLines(F->Threshold), F->threshold());
      // Loops belong to no single instruction.
      EXPECT_EQ(Annotated + F->Body[BodyEntry::Loops], F->Body.total());
    }
  });
}

// Without this, the other properties could hold for want of cases.
TEST(Property, RandomSitesReachTheCommonRulingsAndEntries) {
  std::map<std::string, int> Seen;
  forEachSite([&](const Case &C) {
    Verdict Early = C.Policy.decide(C.Call);
    Seen["early stop"] += Early.basisAs<ByThreshold>() && !Early.figures();
    Verdict V = C.Policy.decide(C.Call, Detail::Figures);
    ++Seen[ruling(V)];
    if (const Figures *F = V.figures()) {
      for (auto Line : F->Body.lines())
        ++Seen[nameOf(Line.Name).str()];
      for (auto Line : F->Threshold.lines())
        ++Seen[nameOf(Line.Name).str()];
    }
  });
  for (const char *Name : {"inline", "keep", "early stop", "keep: noduplicate",
                           "keep: dynamic alloca", "inline: benefit over cost",
                           "keep: cost over benefit"})
    EXPECT_GE(Seen[Name], 5) << Name;
  for (BodyEntry Entry : {BodyEntry::Switches, BodyEntry::LostPromotions,
                          BodyEntry::LostRepeatedLoads,
                          BodyEntry::ResolvedCalls, BodyEntry::Loops})
    EXPECT_GE(Seen[nameOf(Entry).str()], 5) << nameOf(Entry).str();
  for (ThresholdEntry Entry :
       {ThresholdEntry::HotSite, ThresholdEntry::LocallyHotSite,
        ThresholdEntry::ColdSite, ThresholdEntry::VectorBonus})
    EXPECT_GE(Seen[nameOf(Entry).str()], 5) << nameOf(Entry).str();
}

} // namespace
} // namespace inlay
