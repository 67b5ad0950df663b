#include "plan/Pins.h"
#include "plan/Reader.h"
#include "plan/Writer.h"
#include "llvm/ADT/StringExtras.h"
#include <gmock/gmock.h>
#include <random>

using namespace llvm;
using namespace inlay;
using namespace inlay::plan;
using testing::StartsWith;

namespace {

/// Plans are committed, so every later release must read this one as it is.
constexpr StringLiteral VersionOne = R"(# A comment.
version: 1
pins:
  - {callee: crc, inline: never}

  - callee: "std::vector<int>::push_back"
    caller: parse
    inline: head
---
file: src/a.c
object: pic/a.o
policy: classic
callers:
  - caller: main
    never:
      - clamp#1/2  # A comment.
    always:
      - mix > clamp#2/2
    late: [clamp#0]
    head: [next#1/1]
---
phase: link
)";

std::string summaryOf(const Plan &P) {
  std::string Text;
  raw_string_ostream OS(Text);
  for (const Pin &Each : P.Pins)
    OS << Each.Line << printPin(Each) << ";";
  for (const Section &S : P.Sections) {
    OS << "[" << S.For.File << "," << S.For.Object << "," << S.For.AtLink << ","
       << (S.Policy ? nameOf(*S.Policy) : "") << "]";
    for (const Entry &E : S.Entries)
      OS << E.Line << E.Caller << ":" << E.Call << "=" << nameOf(E.What) << ";";
  }
  return Text;
}

std::string outcomeOf(const Twine &Text, const Scope *Only = nullptr) {
  Expected<Plan> P = parsePlan(Text.str(), "p", Only);
  return P ? summaryOf(*P) : toString(P.takeError());
}

TEST(Plan, VersionOneIsRead) {
  EXPECT_EQ(outcomeOf(VersionOne),
            "4{callee: crc, inline: never};"
            "6{callee: \"std::vector<int>::push_back\", caller: parse, inline: "
            "head};[src/a.c,pic/a.o,0,classic]16main:clamp#1/2=never;"
            "18main:mix > clamp#2/2=always;19main:clamp#0=late;"
            "20main:next#1/1=head;[,,1,]");
  EXPECT_EQ(printPlan(cantFail(parsePlan(VersionOne, "p"))), VersionOne);
}

TEST(Plan, FilesFromOtherEditorsReadTheSame) {
  std::string Windows = join(split(VersionOne, '\n'), "\r\n");
  EXPECT_EQ(outcomeOf("\xEF\xBB\xBF" + Windows), outcomeOf(VersionOne));
  EXPECT_EQ(outcomeOf(VersionOne.rtrim()), outcomeOf(VersionOne));
  EXPECT_EQ(outcomeOf(VersionOne + "\n\n---\n# Nothing.\n"),
            outcomeOf(VersionOne));
  EXPECT_EQ(outcomeOf("%YAML 1.2\n---\nversion: 1\npins:\n...\n"), "");
}

TEST(Plan, FaultsNameTheirLine) {
  constexpr StringLiteral Section = "version: 1\n---\nfile: a.c\ncallers:\n";
  for (const auto &[Text, Fault] :
       std::vector<std::pair<std::string, std::string>>{
           {"", "p:1: the plan is empty"},
           {"\xFF\xFEv", "p:1: the plan is in UTF-16"},
           {"\npins:\n", "p:2: a plan starts with 'version: 1'"},
           {"version: 2\nnews: 1\n", "p:1: the plan has version 2"},
           {"version: 1\rpins:\r", "p:1: its lines end in CR alone"},
           {"version: one\n", "p:1: the version must be a whole number"},
           {"version: 1\n\npin:\n", "p:3: unknown key 'pin'"},
           {"version: 1\nversion: 1\n", "p:2: 'version' stands twice"},
           {"version: 1\npins: crc\n", "p:2: 'pins' must be a list"},
           {"version: 1\npins:\n- callee: f\n", "p:3: a pin needs"},
           {"version: 1\npins:\n- callee:\n\n  inline: never\n",
            "p:3: expected a name"},
           {"version: 1\npins:\n- {callee: f, inline: late}\n",
            "p:3: unknown choice"},
           {"version: 1\npins:\n- {callee: @f}\n", "p:3: not YAML"},
           {"version: 1\npins:\n- {callee: f, inline: never\n",
            "p:3: not YAML"},
           {"version: 1\npins: " + std::string(100000, '['), "p:2: "},
           {"version: 1\n---\ncallers:\n", "p:3: a section needs 'file'"},
           {Section.str() + "- {caller: f, never: [g]}\n",
            "p:5: 'g' names no call"},
           {Section.str() + "- {caller: f, never: [g#3/2]}\n",
            "p:5: 'g#3/2' names no"},
           {Section.str() + "- {never: [g#1/1]}\n",
            "p:5: these calls need a 'caller'"},
           {Section.str() + "- caller: f\n  never: [g#0]\n  late: [g#0]\n",
            "p:7: 'g#0' is decided twice"},
           {Section.str() + "---\nfile: a.c\n",
            "p:5: a second section for 'a.c'"},
       })
    EXPECT_THAT(outcomeOf(Text), StartsWith(Fault)) << Text.substr(0, 100);
}

TEST(Plan, CompileSkipsTheSectionsOfOtherFiles) {
  constexpr StringLiteral Text =
      "version: 1\n---\nfile: b.c\nbroken\n---\nfile: a.c\n"
      "callers: [{caller: f, never: [g#0]}]\n";
  Scope Run{"/src/a.c"};
  EXPECT_EQ(outcomeOf(Text, &Run), "[a.c,,0,]7f:g#0=never;");
  Run.File = "/src/b.c";
  EXPECT_THAT(outcomeOf(Text, &Run), StartsWith("p:4: "));
}

TEST(Plan, MostPreciseSectionApplies) {
  Plan P{"",
         {},
         {{{"a.c"}},
          {{"sub/a.c"}},
          {{"a.c", "pic/a.o"}},
          {{"a.c", "", true}},
          {{"", "", true}}}};
  auto IndexFor = [&](const Scope &Run) {
    const Section *S = P.sectionFor(Run);
    return S ? S - P.Sections.data() : -1;
  };
  EXPECT_EQ(IndexFor({"/x/a.c", "/x/a.o"}), 0);
  EXPECT_EQ(IndexFor({"/x/sub/a.c"}), 1);
  EXPECT_EQ(IndexFor({"/x/a.c", "/x/pic/a.o"}), 2);
  EXPECT_EQ(IndexFor({"/x/a.c", "", true}), 3);
  EXPECT_EQ(IndexFor({"", "", true}), 4);
  EXPECT_EQ(IndexFor({"/x/data.c"}), -1);
}

TEST(Plan, AnyNameSurvivesWriting) {
  const std::vector<std::string> Pieces{"a",
                                        "_Z",
                                        "no",
                                        "null",
                                        "1",
                                        ": ",
                                        " #",
                                        "#",
                                        "\"",
                                        "'",
                                        "\\",
                                        "\n---\n",
                                        "é",
                                        "-",
                                        "[",
                                        "*",
                                        " ",
                                        ",",
                                        std::string(2000, 'x')};
  std::mt19937 Random(1); // NOLINT(bugprone-random-generator-seed)
  auto Name = [&] {
    std::string Text;
    for (size_t Left = 1 + (Random() % 3); Left > 0; --Left)
      Text += Pieces[Random() % Pieces.size()];
    return Text;
  };
  for (int Turn = 0; Turn < 500; ++Turn) {
    std::string Caller = Name();
    std::string Callee = Name();
    SiteName Site{Caller, Caller, Callee, 2, 3};
    Scope For{Name(), Name()};
    Plan Written{emptyHeader() + "  - " + printPin({Callee}) + "\n",
                 {},
                 {{For, {}, {{Caller, Site.text()}}}}};
    Expected<Plan> Read = parsePlan(printPlan(Written), "p");
    ASSERT_TRUE(bool(Read)) << toString(Read.takeError()) << printPlan(Written);
    EXPECT_EQ(Read->Pins.at(0).Callee, Callee);
    EXPECT_EQ(Read->Sections.at(0).For, For);
    EXPECT_EQ(Read->Sections.at(0).Entries.at(0).name().id(), Site.id());
  }
}

TEST(Plan, DamagedTextIsReadOrRefusedWithALine) {
  std::mt19937 Random(2); // NOLINT(bugprone-random-generator-seed)
  for (int Turn = 0; Turn < 3000; ++Turn) {
    std::string Text = VersionOne.str();
    for (int Edit = 0; Edit < 3; ++Edit)
      Text[Random() % Text.size()] =
          "\n\t :-#{}[]\"'&*!|?,\0\xFF"[Random() % 20];
    if (Expected<Plan> P = parsePlan(Text, "p"); !P)
      EXPECT_THAT(toString(P.takeError()),
                  testing::ContainsRegex("^p:[1-9][0-9]?: "));
  }
}

TEST(Plan, NamesLoseTheNumbersOfALink) {
  EXPECT_EQ(steadyName("helper.llvm.12345"), "helper");
  EXPECT_EQ(steadyName("helper.rest.17.llvm.3"), "helper.rest");
  EXPECT_EQ(steadyName("sha256"), "sha256");
}

TEST(Plan, PinForACallerWinsAndThenTheLaterOne) {
  Pins All({{"f", "g", Choice::Head, 1},
            {"f", "", Choice::Never, 2},
            {"f", "", Choice::Always, 3},
            {"operator==", "", Choice::Never, 4}});
  EXPECT_EQ(All.find({"g", "g", "_Z1fv"})->Line, 1U);
  EXPECT_EQ(All.find({"h", "g", "f"})->Line, 1U);
  EXPECT_EQ(All.find({"h", "h", "f"})->Line, 3U);
  EXPECT_EQ(All.find({"h", "h", "_Zeq1AS_"})->Line, 4U);
  EXPECT_EQ(All.find({"g", "g", "ff"}), nullptr);
}

} // namespace
