#include "decision/Options.h"
#include "decision/Verdict.h"
#include <gmock/gmock.h>
#include <set>
#include <type_traits>

using namespace llvm;
using testing::StartsWith;

namespace inlay {
namespace {

TEST(Points, PercentRoundsTowardsZero) {
  EXPECT_EQ(Points{225}.percent(50).Value, 112);
  EXPECT_EQ(Points{-225}.percent(50).Value, -112);
}

TEST(Ledger, AmountsGatherUnderTheirNames) {
  BodyLedger L;
  L.add(BodyEntry::Calls, {25});
  L.add(BodyEntry::ResolvedCalls, {-80});
  L.add(BodyEntry::Calls, {25});
  EXPECT_EQ(L[BodyEntry::Calls].Value, 50);
  EXPECT_EQ(L[BodyEntry::Loops].Value, 0);
  EXPECT_EQ(L.total().Value, -30);
}

TEST(Ledger, MovingTheTotalBooksTheDifference) {
  ThresholdLedger L;
  L.add(ThresholdEntry::Base, {225});
  L.moveTo(ThresholdEntry::ColdSite, {45});
  EXPECT_EQ(L[ThresholdEntry::ColdSite].Value, -180);
  EXPECT_EQ(L.total().Value, 45);
}

TEST(Ledger, LinesAreInOrderAndLeaveOutZeros) {
  BodyLedger L;
  L.add(BodyEntry::Last, {1});
  L.add(BodyEntry::Calls, {25});
  L.add(BodyEntry::Calls, {-25});
  L.add(BodyEntry::Instructions, {5});
  auto Lines = L.lines();
  ASSERT_EQ(Lines.size(), 2U);
  EXPECT_EQ(Lines[0].Name, BodyEntry::Instructions);
  EXPECT_EQ(Lines[1].Name, BodyEntry::Last);
}

template <typename Entry> void expectDistinctNames() {
  std::set<StringRef> Names{""};
  for (int I = 0; I <= int(Entry::Last); ++I)
    EXPECT_TRUE(Names.insert(nameOf(Entry(I))).second) << "entry " << I;
}

TEST(Ledger, EachEntryHasItsOwnName) {
  expectDistinctNames<InitialEntry>();
  expectDistinctNames<BodyEntry>();
  expectDistinctNames<ThresholdEntry>();
}

TEST(Obstacle, AlwaysInlineHasItsOwnWording) {
  EXPECT_EQ(stockWording(Obstacle::Recursion).str(), "recursive");
  EXPECT_EQ(stockWording(Obstacle::Recursion, true).str(), "recursive call");
  EXPECT_EQ(stockWording(Obstacle::Interposable, true).str(), "interposable");
}

TEST(Obstacle, WordingLeadsBackToItsReason) {
  for (int I = 0; I <= int(Obstacle::RecursiveCallerStack); ++I)
    EXPECT_EQ(int(obstacleFromStockWording(stockWording(Obstacle(I), true))),
              I);
}

TEST(Obstacle, UnknownWordingStillForbids) {
  EXPECT_EQ(obstacleFromStockWording("a new rule"), Obstacle::OtherAttribute);
}

static_assert(
    std::is_same_v<decltype(CostBenefitPair::Cost), const __uint128_t>);
static_assert(
    std::is_same_v<decltype(CostBenefitPair::CycleSavings), const __uint128_t>);
static_assert(!std::is_copy_assignable_v<Verdict>);

TEST(Verdict, OnlyBasesWithFiguresHaveThem) {
  Figures F;
  F.Body.add(BodyEntry::Calls, {25});
  EXPECT_EQ(Verdict(Forced{}).figures(), nullptr);
  EXPECT_EQ(Verdict(Forbidden{Obstacle::VarArgs}).figures(), nullptr);
  EXPECT_EQ(Verdict(false, ByThreshold{}).figures(), nullptr);
  for (const Verdict &V :
       {Verdict(true, ByThreshold{F}), Verdict(true, ByCostBenefit{{1, 2}, F}),
        Verdict(Deferred{F, {}})})
    EXPECT_THAT(V.figures(), testing::Pointee(F));
}

Options optionsFrom(StringRef Text) {
  Expected<std::vector<Setting>> Settings = parseSettings(Text);
  if (Settings)
    return applySettings(*Settings);
  ADD_FAILURE() << toString(Settings.takeError());
  return {};
}

std::string errorFrom(StringRef Text) {
  return toString(parseSetting(Text, "--inlay-").takeError());
}

TEST(Options, NoSettingsGiveTheDefaults) {
  Options O = optionsFrom(" ");
  EXPECT_EQ(O.Policy, PolicyName::Auto);
  EXPECT_FALSE(O.FullCost);
  EXPECT_EQ(O.Clang, "");
}

TEST(Options, SettingsAreSplitAndQuotedAsInAShell) {
  Options O = optionsFrom("policy=classic \t clang='/my tools/a=b'");
  EXPECT_EQ(O.Policy, PolicyName::Classic);
  EXPECT_EQ(O.Clang, "/my tools/a=b");
}

TEST(Options, SwitchTakesAValueOrNone) {
  for (const char *On : {"full-cost", "full-cost=1", "full-cost=true"})
    EXPECT_TRUE(optionsFrom(On).FullCost) << On;
  for (const char *Off : {"full-cost=0", "full-cost=false"})
    EXPECT_FALSE(optionsFrom(Off).FullCost) << Off;
}

TEST(Options, LaterSettingWins) {
  EXPECT_EQ(optionsFrom("policy=classic policy=auto").Policy, PolicyName::Auto);
}

TEST(Options, BadValueSaysWhatIsExpected) {
  EXPECT_EQ(
      errorFrom("full-cost=maybe"),
      "invalid value 'maybe' for '--inlay-full-cost'; expected true or false");
}

TEST(Options, MissingValueIsAnError) {
  for (const char *Text : {"policy", "policy="})
    EXPECT_THAT(errorFrom(Text), StartsWith("'--inlay-policy' needs a value"));
}

TEST(Options, MisspeltNameGetsASuggestion) {
  EXPECT_EQ(
      errorFrom("fullcost"),
      "unknown option '--inlay-fullcost'; did you mean '--inlay-full-cost'?");
}

TEST(Options, StrangeNameGetsTheWholeList) {
  std::string Message = errorFrom("xxxxxxxx");
  for (const OptionSpec &Spec : optionTable())
    EXPECT_THAT(Message, testing::HasSubstr("--inlay-" + Spec.Name.str()));
}

TEST(Options, OneBadSettingFailsThemAll) {
  EXPECT_THAT(toString(parseSettings("full-cost policy=x").takeError()),
              StartsWith("invalid value 'x' for 'policy'"));
}

} // namespace
} // namespace inlay
