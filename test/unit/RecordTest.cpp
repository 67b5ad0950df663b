// The format of records, and what the commands make of records that no policy
// of today writes.

#include "explain/Details.h"
#include "inspect/Json.h"
#include "record/Format.h"
#include "record/Names.h"
#include "record/Reader.h"
#include "record/Writer.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/EndianStream.h"
#include "llvm/Support/xxhash.h"
#include <gmock/gmock.h>
#include <random>

using namespace llvm;
using testing::HasSubstr;

namespace inlay::record {
namespace {

constexpr unsigned Seeds = 100;

Expected<std::unique_ptr<Unit>> read(StringRef Bytes) {
  return decode(MemoryBuffer::getMemBufferCopy(Bytes, "name.inlay"));
}

std::string asJson(const Site &S) {
  std::string Text;
  raw_string_ostream OS(Text);
  json::OStream J(OS);
  writeSite(J, S);
  return Text;
}

std::string asText(const Site &S, unsigned Width = 0) {
  std::string Text;
  raw_string_ostream OS(Text);
  Terminal Out(OS, Width, /*Colour=*/false);
  Sources Files;
  printDetails(Out, S, Files, /*Verbose=*/true);
  return Text;
}

std::string encode(const Unit &U) {
  Writer W;
  for (const Site &S : U.Sites) {
    std::optional<unsigned> Outer;
    if (S.At->InlinedAt)
      Outer = W.add(*S.At->InlinedAt, std::nullopt);
    W.add(Writer::Row{W.add(*S.Caller), W.add(*S.Callee), W.add(*S.At, Outer),
                      W.add(*S.Why), S.Result, S.Round, S.Often});
  }
  return W.encode({U.Source.str(), U.Output.str(), U.When});
}

class RandomUnit : public Unit {
public:
  explicit RandomUnit(unsigned Seed) : Random(Seed) {
    constexpr size_t Rows = 4;
    Source = text();
    When = Phase(below(3));
    Places.reserve(Rows);
    for (size_t I = 0; I < Rows; ++I) {
      Functions.push_back({text(), text(), below(999), flip(), flip()});
      Places.push_back({text(), below(999), below(99), text(), flip(),
                        I && flip() ? Places.data() : nullptr});
      AllReasons.push_back(reasons());
    }
    for (unsigned I = below(8); I > 0; --I)
      Sites.push_back({this,
                       &Functions[below(Rows)],
                       &Functions[below(Rows)],
                       &Places[below(Rows)],
                       &AllReasons[below(Rows)],
                       Decision(below(3)),
                       below(9),
                       {count(), count()}});
  }

private:
  unsigned below(unsigned Limit) { return Random() % Limit; }
  bool flip() { return below(2); }
  std::optional<uint64_t> count() {
    return flip() ? std::optional(Random() >> (1 + below(63))) : std::nullopt;
  }
  StringRef text() {
    static constexpr StringLiteral Texts[] = {
        "",
        "body",
        "_ZN1AltERKS_",
        "</script>\"\\",
        "\033[31m\r\n\t",
        "\xFF\xC3",
        "関数の名前がとても長い場合でも端末の幅に収まらなければならない",
        "a name with many words that no narrow terminal has room for"};
    return Texts[below(std::size(Texts))];
  }
  Reasons reasons() {
    Reasons Why{text(), text(), text(), text()};
    for (unsigned I = below(5); I > 0; --I) {
      Account &A = Why.Accounts.emplace_back(Account{text(), Role(below(4))});
      for (unsigned J = below(4); J > 0; --J)
        A.Entries.push_back({text(), int64_t(Random()) >> (14 + below(49)),
                             A.Part == Role::Lines ? below(9) : 0});
    }
    Why.Figures = {
        {text(), flip() ? "-0.25" : "340282366920938463463374607431768211455"}};
    for (auto *Notes : {&Why.Notes, &Why.Remedies, &Why.Head})
      for (unsigned I = below(3); I > 0; --I)
        Notes->push_back({text(), text(), text(), below(9)});
    return Why;
  }

  std::mt19937_64 Random;
};

TEST(Record, ReadsBackWhatWasWritten) {
  for (unsigned Seed = 0; Seed < Seeds; ++Seed) {
    RandomUnit Written(Seed);
    std::unique_ptr<Unit> Read = cantFail(read(encode(Written)));
    ASSERT_EQ(encode(*Read), encode(Written)) << Seed;
    ASSERT_EQ(Read->Sites.size(), Written.Sites.size()) << Seed;
    for (auto [A, B] : zip(Read->Sites, Written.Sites))
      ASSERT_EQ(asJson(A), asJson(B)) << Seed;
  }
}

TEST(Record, EveryTruncationIsNamedAndRefused) {
  for (unsigned Seed = 0; Seed < 10; ++Seed) {
    std::string Bytes = encode(RandomUnit(Seed));
    for (size_t Size = 0; Size < Bytes.size(); ++Size)
      ASSERT_THAT(toString(read(Bytes.substr(0, Size)).takeError()),
                  HasSubstr("'name.inlay': the record is truncated"))
          << Seed << " at " << Size;
  }
}

TEST(Record, DamageUnderAValidChecksumIsRefusedOrShownAsValidJson) {
  unsigned Refused = 0;
  for (unsigned Seed = 0; Seed < 20 * Seeds; ++Seed) {
    std::mt19937 Random(Seed);
    std::string Bytes = encode(RandomUnit(Seed));
    Bytes.resize(Bytes.size() - ChecksumBytes);
    Bytes[Magic.size() + 1 + Random() % (Bytes.size() - Magic.size() - 1)] =
        char(Random());
    raw_string_ostream OS(Bytes);
    support::endian::write(OS, xxh3_64bits(Bytes), endianness::little);
    Expected<std::unique_ptr<Unit>> U = read(Bytes);
    if (!U) {
      ASSERT_THAT(toString(U.takeError()), HasSubstr("out of range at byte"));
      ++Refused;
      continue;
    }
    for (const Site &S : (*U)->Sites)
      ASSERT_EQ(toString(json::parse(asJson(S)).takeError()), "") << Seed;
  }
  EXPECT_GT(Refused, Seeds);
}

TEST(Details, AnyTextFitsTheTerminalAndCannotCommandIt) {
  for (unsigned Seed = 0; Seed < Seeds; ++Seed) {
    RandomUnit U(Seed);
    for (const Site &S : U.Sites) {
      std::string Text = asText(S, 40);
      for (StringRef Line : split(Text, '\n')) {
        ASSERT_EQ(Line, printable(Line)) << Seed;
        ASSERT_LE(columnsOf(Line), 40U) << Seed << ": " << Line.str();
      }
    }
  }
}

TEST(Details, ShowAnUnknownBasisWithItsFiguresAndItsHead) {
  Unit U;
  Function Caller{"user"};
  Function Callee{"lookup"};
  Place At{"user.c", 3};
  Reasons Why{.Basis = "head",
              .Measure = "bytes",
              .Accounts = {{"body", Role::Cost, {{"test", 9}}},
                           {"budget", Role::Limit, {{"left", 20}}}},
              .Figures = {{"share of the rest", "0.05"}},
              .Head = {{"", "", "table.c", 7}, {"", "", "table.c", 8}}};
  Site S{&U, &Caller, &Callee, &At, &Why, Decision::PartlyInlined, 0, {}};

  EXPECT_THAT(
      asText(S),
      testing::AllOf(HasSubstr("`lookup` is partly inlined into `user`"),
                     HasSubstr("why: +9 bytes < budget 20"),
                     HasSubstr("share of the rest: 0.05"),
                     HasSubstr("the rest stays a call:\n"
                               "    table.c:7\n    table.c:8\n")));
  EXPECT_THAT(asJson(S),
              testing::AllOf(HasSubstr(R"("share_of_the_rest":0.05)"),
                             HasSubstr(R"("file":"table.c","line":8)")));
}

TEST(Names, LoseTheirArgumentsButNotTheirOperators) {
  EXPECT_EQ(shortName("_ZNSt6vectorIiSaIiEE9push_backERKi"),
            "std::vector::push_back");
  EXPECT_EQ(shortName("_ZN1AIiEltERKS0_"), "A::operator<");
  EXPECT_EQ(shortName("_ZN12_GLOBAL__N_11fEv"), "f");
  EXPECT_EQ(shortName("_ZZN1AlsEiENKUlvE_clEv"),
            "A::operator<<::'lambda'::operator()");
  EXPECT_EQ(shortName("_Z1fi.llvm.42"), "f.llvm.42");
  EXPECT_EQ(shortName("_Znot_mangled"), "_Znot_mangled");
}

TEST(Names, AnswerToTheirSpellingInTheSource) {
  for (const char *Query : {"ns::f", "::ns::f", "f(char const*, int const&)",
                            "::ns::f(const char *, const int &)"})
    EXPECT_TRUE(answersTo("_ZN2ns1fEPKcRKi", Query)) << Query;
  EXPECT_FALSE(answersTo("_ZN2ns1fEPcRKi", "f(const char *, const int &)"));
  EXPECT_TRUE(answersTo("_Z1gRK3BoxIPKcE", "g(const Box<const char *> &)"));
}

TEST(Record, NumberWithTooManyDigitsIsRefused) {
  std::string Padded = Magic.str() + "\x81" + std::string(20, '\x80') + '\0';
  EXPECT_THAT(toString(read(Padded).takeError()), HasSubstr("damaged"));
}

} // namespace
} // namespace inlay::record
