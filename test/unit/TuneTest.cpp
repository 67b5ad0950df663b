#include "tune/Binary.h"
#include "tune/Parse.h"
#include "tune/Splice.h"
#include <gmock/gmock.h>
#include <random>

using namespace llvm;
using namespace inlay;
using namespace inlay::tune;
using testing::ElementsAre;
using testing::UnorderedElementsAre;
using trial::Binding;
using trial::Node;

namespace {

Node function(Id Name, Binding Bound, int64_t Bytes,
              std::vector<Id> Uses = {}) {
  return {Name,           0, Bound, plan::idOf({Name, uint64_t(Bytes)}), Bytes,
          std::move(Uses)};
}

TEST(LinkModel, InlineFunctionIsPaidOnceUntilNoFileNeedsIt) {
  LinkModel Program(2, nullptr);
  Program.define(0, {function(1, Binding::Strong, 10, {9}),
                     function(9, Binding::Shared, 100)});
  Program.define(1, {function(2, Binding::Strong, 20, {9}),
                     function(9, Binding::Shared, 105)});
  EXPECT_EQ(Program.bytes(), 130);
  Program.define(0, function(1, Binding::Strong, 50));
  EXPECT_EQ(Program.bytes(), 175);
  Program.define(1, function(2, Binding::Strong, 60));
  EXPECT_EQ(Program.bytes(), 110);
}

TEST(LinkModel, WhatTheLinkDropsIsWorthNothing) {
  LinkFacts Roots{{1}};
  LinkModel Program(1, &Roots);
  Program.define(0, {function(1, Binding::Strong, 10),
                     function(2, Binding::Strong, 20, {3}),
                     function(3, Binding::Local, 30)});
  EXPECT_EQ(Program.bytes(), 10);
  Program.define(0, function(1, Binding::Strong, 15, {2}));
  EXPECT_EQ(Program.bytes(), 65);
}

TEST(LinkModel, DynamicSymbolsArePaidWhileTheyAreNeeded) {
  LinkFacts Facts{{1, 2}, {{2, 50}, {3, 60}}};
  LinkModel Program(1, &Facts);
  Program.define(0, {function(1, Binding::Strong, 10, {2, 3}),
                     function(2, Binding::Shared, 20)});
  EXPECT_EQ(Program.bytes(), 10 + (20 + 50) + (48 + 60));
  Program.define(0, function(1, Binding::Strong, 40));
  EXPECT_EQ(Program.bytes(), 40);
}

TEST(LinkModel, ChangesGiveWhatAFreshModelDoes) {
  constexpr size_t Units = 3;
  constexpr Id Names = 12;
  std::mt19937 Random(1); // NOLINT(bugprone-random-generator-seed)
  auto Draw = [&](size_t Unit, Id Name) {
    Node N = function(Name < 2 ? 100 + (2 * Unit) + Name : Name,
                      Name < 2   ? Binding::Strong
                      : Name % 3 ? Binding::Shared
                                 : Binding::Local,
                      int64_t(Random() % 100));
    for (Id Used = std::max<Id>(Name + 1, 2); Used < Names; ++Used)
      if (Random() % 5 == 0)
        N.Uses.push_back(Used);
    return N;
  };
  const LinkFacts Roots{{100, 103, 104}, {{4, 50}}};
  for (const LinkFacts *Kept :
       {&Roots, static_cast<const LinkFacts *>(nullptr)}) {
    std::vector<Picture> Pictures(Units);
    for (auto [Unit, P] : enumerate(Pictures))
      for (Id Name = 0; Name < Names; ++Name)
        P.Nodes.push_back(Draw(Unit, Name));
    State Changed(Pictures, Kept);
    for (int Turn = 0; Turn < 300; ++Turn) {
      size_t Unit = Random() % Units;
      Id Name = Random() % Names;
      Changed.Program.define(Unit,
                             Pictures[Unit].Nodes[Name] = Draw(Unit, Name));
      ASSERT_EQ(Changed.Program.bytes(), State(Pictures, Kept).Program.bytes());
    }
  }
}

/// Functions 1 and 2 call 9, which has 30 bytes, and grow as given without it.
Pick pickForGrowth(int64_t First, int64_t Second, int64_t Slowdown = 0) {
  Picture Before{{},
                 {function(1, Binding::Strong, 50, {9}),
                  function(2, Binding::Strong, 50, {9}),
                  function(9, Binding::Local, 30)},
                 {},
                 {}};
  Picture After{{},
                {function(1, Binding::Strong, 50 + First),
                 function(2, Binding::Strong, 50 + Second)},
                {},
                {}};
  State Now(Before, nullptr);
  Sighting Seen(After);
  Pick Best = pickAmong(
      {Part{0, &Seen, {1}, {}, Slowdown}, Part{0, &Seen, {2}}}, Now.Program);
  EXPECT_EQ(Now.Program.bytes(), 130);
  return Best;
}

TEST(Splice, TakesAllPartsOrThoseThatGainAlone) {
  EXPECT_EQ(pickForGrowth(10, 12).Gain, 8);
  EXPECT_EQ(pickForGrowth(-4, 40).Gain, 4);
  EXPECT_TRUE(pickForGrowth(20, 20).Parts.empty());
}

TEST(Splice, SlowdownCountsButSpeedAloneIsNoGain) {
  EXPECT_TRUE(pickForGrowth(10, 12, 8).Parts.empty());
  EXPECT_TRUE(pickForGrowth(20, 20, -50).Parts.empty());
}

TEST(Roots, AreWhatSurvivesWithoutAUseOfOurs) {
  Binary Program;
  for (Id Name : {1, 2, 4, 5, 6})
    Program.Symbols[Name] = "";
  Program.Exported = {6};
  trial::Survey Code;
  Code.Nodes = {function(1, Binding::Strong, 1, {2, 6}),
                function(2, Binding::Strong, 1),
                function(3, Binding::Strong, 1),
                function(4, Binding::Strong, 1, {5}),
                function(5, Binding::Strong, 1, {4}),
                function(6, Binding::Shared, 1)};
  EXPECT_THAT(cantFail(rootsOf(Program, Contribution{&Code, true})),
              UnorderedElementsAre(1, 4, 5, 6));
  EXPECT_THAT(cantFail(rootsOf(Program, Contribution{&Code, false})),
              UnorderedElementsAre(1, 2, 4, 5, 6));
}

TEST(Project, NamesakesKeepJustEnoughOfTheirPaths) {
  EXPECT_THAT(distinctEnds({"/home/p/a.c"}), ElementsAre("a.c"));
  EXPECT_THAT(distinctEnds({"/home/p/a.c", "/home/p/x/a.c"}),
              ElementsAre("a.c", "x/a.c"));
  EXPECT_THAT(distinctEnds({"/p/x/a.c", "/p/x/x/a.c"}),
              ElementsAre("x/a.c", "x/x/a.c"));
  EXPECT_THAT(distinctEnds({"", "/b/a.o"}), ElementsAre("", "b/a.o"));
}

TEST(Words, AreSplitAsByAShell) {
  EXPECT_THAT(splitWords(R"(a\ b '-DS="x\\n"' "-DT=\"y\n\\\"" '' c'd'"e")"),
              ElementsAre("a b", R"(-DS="x\\n")", R"(-DT="y\n\")", "", "cde"));
}

TEST(Parse, ReadsTheEscapesOfMake) {
  EXPECT_THAT(prerequisitesIn("bitcode: a.c my\\ dir/b.h \\\n  $$\\#.h\n"),
              ElementsAre("a.c", "my dir/b.h", "$#.h"));
}

} // namespace
