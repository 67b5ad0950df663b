#include "Harness.h"
#include "llvm/Analysis/BlockFrequencyInfo.h"
#include "llvm/Support/FormatVariadic.h"
#include <gtest/gtest.h>

using namespace llvm;

namespace inlay {
namespace {

constexpr const char *OneCall =
    "define void @caller() { call void @f() ret void }";

/// `@f`, whose body costs 1500 before \p Tail.
std::string dearCallee(StringRef Tail = "", StringRef Attributes = "") {
  std::string IR =
      "declare void @work() define void @f() " + Attributes.str() + "{";
  for (int I = 0; I < 50; ++I)
    IR += "call void @work() ";
  return IR + Tail.str() + " ret void }";
}

std::optional<Obstacle> obstacleOf(const Verdict &V) {
  const auto *No = V.basisAs<Forbidden>();
  return No ? std::optional(No->Reason) : std::nullopt;
}

/// What the analysis has read of the callee at the first site.
const Outcome &lastWalk(Harness &H) {
  return *H.analyses()
              .getResult<CalleeFactsAnalysis>(*H.site().getCalledFunction())
              .recall({});
}

TEST(InitialCost, LastCallDiffersBy15000AndInNothingElse) {
  Harness H(R"(
    define internal i32 @f(i32 %x) { %y = mul i32 %x, %x  ret i32 %y }
    define void @caller(i32 %x) {
      call i32 @f(i32 %x)
      call i32 @f(i32 %x)
      ret void
    })");
  ClassicPolicy Policy = H.policy();
  Figures Shared = *Policy.decide(H.site(), Detail::Figures).figures();
  H.site(1).eraseFromParent();
  Figures Last = *Policy.decide(H.site(), Detail::Figures).figures();

  EXPECT_EQ(Shared.initialCost() - Last.initialCost(), Points{15000});
  Shared.Initial.add(InitialEntry::LastCallBonus, {-15000});
  EXPECT_EQ(Last, Shared);
}

TEST(InitialCost, HoldsSetUpAndPenaltiesButNotTheBody) {
  Harness H(R"(
    define coldcc i32 @f(i32 %x) { %y = mul i32 %x, %x  ret i32 %y }
    define void @caller(i32 %x) { call coldcc i32 @f(i32 %x)  ret void })");
  Figures F = *H.policy().decide(H.site(), Detail::Figures).figures();
  EXPECT_EQ(F.Initial[InitialEntry::CallSetup], Points{-35});
  EXPECT_EQ(F.Initial[InitialEntry::ColdConvention], Points{2000});
  EXPECT_EQ(F.cost() - F.initialCost(), Points{5});
}

TEST(EarlyStop, ReadsNoMoreThanItNeedsAndShowsNoFigures) {
  Harness H(dearCallee() + OneCall);
  Verdict V = H.policy().decide(H.site());
  EXPECT_FALSE(V.shouldInline());
  EXPECT_TRUE(V.basisAs<ByThreshold>());
  EXPECT_EQ(V.figures(), nullptr);
  // 13 calls at 30 are the first to exceed 337 and the set-up of 30.
  EXPECT_EQ(lastWalk(H).Seen, 13U);
}

TEST(EarlyStop, LeavesNothingPartialForALaterReader) {
  Harness H(dearCallee() + OneCall);
  ClassicPolicy Policy = H.policy();
  ASSERT_EQ(Policy.decide(H.site()).figures(), nullptr);
  Verdict V = Policy.decide(H.site(), Detail::Figures);
  ASSERT_TRUE(V.figures());
  EXPECT_EQ(V.figures()->cost(), Points{1470});
}

TEST(EarlyStop, DoesNotBindASiteWithAHigherThreshold) {
  Harness H(dearCallee() + OneCall);
  EXPECT_FALSE(H.policy(225).decide(H.site()).shouldInline());
  EXPECT_TRUE(H.policy(2000).decide(H.site()).shouldInline());
}

TEST(Basis, NoDuplicateOverTheThresholdIsForbiddenInEveryMode) {
  for (Detail Mode :
       {Detail::Decision, Detail::FiguresIfInlined, Detail::Figures}) {
    Harness H(dearCallee("call void @work() noduplicate") + OneCall);
    Verdict V = H.policy().decide(H.site(), Mode);
    EXPECT_FALSE(V.shouldInline());
    EXPECT_EQ(obstacleOf(V), Obstacle::NoDuplicate);
  }
}

TEST(Basis, StackLimitIsFoundPastTheThreshold) {
  Harness H(dearCallee("alloca [100 x i8]") + R"(
    define void @caller() "inline-max-stacksize"="99" {
      call void @f()
      ret void
    })");
  EXPECT_EQ(obstacleOf(H.policy().decide(H.site())), Obstacle::StackLimit);
}

TEST(Basis, CallsWithNoBodyToInlineAreForbidden) {
  Harness H(R"(
    declare void @f()
    define void @caller(ptr %p) { call void %p()  call void @f()  ret void })");
  EXPECT_EQ(obstacleOf(H.policy().decide(H.site(0))), Obstacle::IndirectCall);
  EXPECT_EQ(obstacleOf(H.policy().decide(H.site(1))), Obstacle::NoDefinition);
}

TEST(Basis, AlwaysInlineIsForcedAtAnyCost) {
  Harness H(dearCallee("", "alwaysinline") + OneCall);
  Verdict V = H.policy().decide(H.site());
  EXPECT_TRUE(V.shouldInline());
  EXPECT_TRUE(V.basisAs<Forced>());
}

/// A site that runs \p Count times, where one instruction folds and one stays.
std::string profiledSite(uint64_t Count) {
  std::string Profile =
      formatv(R"(!prof !{{!"function_entry_count", i64 {0}})", Count);
  return "define i32 @f(i32 %k, i32 %x) " + Profile +
         "{ %a = mul i32 %k, %k  %b = add i32 %a, %x  ret i32 %b }"
         "define void @caller(i32 %x) " +
         Profile + "{ call i32 @f(i32 3, i32 %x)  ret void }" +
         ProfileSummaryIR;
}

TEST(CostBenefit, PairComesWithTheVerdictEvenIfNobodyAsks) {
  Harness H(profiledSite(1000));
  Verdict V = H.policy().decide(H.site(), Detail::Decision);
  const auto *Weighed = V.basisAs<ByCostBenefit>();
  ASSERT_TRUE(Weighed);
  EXPECT_TRUE(V.shouldInline());
  EXPECT_EQ(Weighed->Pair.Cost, UInt128(1));
  EXPECT_EQ(Weighed->Pair.CycleSavings, UInt128(40 + 5) * 1000);
  EXPECT_EQ(Weighed->Numbers.cost(), Points{-35});
}

TEST(CostBenefit, ReadsEachInstructionOnce) {
  Harness H(profiledSite(1000));
  int Steps = 0;
  Verdict V = H.policy().decide(H.site(), Detail::Figures,
                                [&](const Progress &) { ++Steps; });
  EXPECT_TRUE(V.basisAs<ByCostBenefit>());
  EXPECT_EQ(Steps, 3);
}

TEST(CostBenefit, IsOnlyForHotSites) {
  Harness H(profiledSite(999));
  EXPECT_TRUE(H.policy().decide(H.site()).basisAs<ByThreshold>());
}

TEST(CostBenefit, SavingsGoBeyond64Bits) {
  constexpr uint64_t Huge = std::numeric_limits<uint64_t>::max() - 1;
  Harness H(profiledSite(Huge));
  Verdict V = H.policy().decide(H.site());
  ASSERT_TRUE(V.basisAs<ByCostBenefit>());
  EXPECT_TRUE(V.shouldInline());
  EXPECT_EQ(V.basisAs<ByCostBenefit>()->Pair.CycleSavings, UInt128(45) * Huge);
}

TEST(CostBenefit, ProductsSaturate) {
  constexpr UInt128 Half = UInt128(1) << 64;
  EXPECT_EQ(saturatingProduct(Half, Half - 1), ~UInt128(0) - Half + 1);
  EXPECT_EQ(saturatingProduct(Half, Half), ~UInt128(0));
}

TEST(Estimate, IgnoresThresholdsAndAttributes) {
  Harness H(dearCallee("", "noinline") + OneCall);
  EXPECT_EQ(H.policy(0).estimateCost(H.site()), Points{1470});
  EXPECT_EQ(H.policy(9999).estimateCost(H.site()), Points{1470});
}

TEST(Estimate, IsAbsentWhereInliningIsImpossible) {
  Harness H(dearCallee("call void @f()") + R"(
    define void @caller(ptr %p) {
      call void @f()
      call void @work()
      call void %p()
      ret void
    })");
  for (CallBase *Site : H.sites())
    EXPECT_EQ(H.policy().estimateCost(*Site), std::nullopt);
}

constexpr const char *GuardedCall = R"(
  define void @f() { ret void }
  define void @caller(i1 %c) {
    br i1 %c, label %then, label %done
  then:
    call void @f()
    br label %done
  done:
    ret void
  })";

bool hasFrequencies(Harness &H) {
  return H.analyses().getCachedResult<BlockFrequencyAnalysis>(
      *H.site().getCaller());
}

TEST(Frequencies, AreNotComputedIfEveryHeatAgrees) {
  Harness H(GuardedCall);
  EXPECT_TRUE(H.policy().decide(H.site()).shouldInline());
  EXPECT_FALSE(hasFrequencies(H));
}

TEST(Frequencies, FetchedForAReaderAreGoneAfterThePass) {
  Harness H(GuardedCall);
  ClassicPolicy Policy = H.policy();
  Policy.decide(H.site(), Detail::Figures);
  EXPECT_TRUE(hasFrequencies(H));
  H.shared().finishPass();
  EXPECT_FALSE(hasFrequencies(H));
}

} // namespace
} // namespace inlay
