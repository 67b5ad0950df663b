#include "report/Page.h"
#include "inspect/Json.h"
#include "inspect/Sources.h"
#include "inspect/Wording.h"
#include "record/Names.h"
#include "record/Reader.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include <charconv>

using namespace llvm;
using namespace inlay::record;

namespace inlay {
namespace {

constexpr size_t ReasonsPerElement = 1024;
/// Those of templates run to kilobytes, and would be most of the page.
constexpr size_t MaxSignature = 300;

/// A JSON string in which no HTML parser can find a tag or a comment.
void writeText(raw_ostream &OS, StringRef Text) {
  std::string Json;
  raw_string_ostream(Json) << jsonText(Text);
  interleave(split(Json, '<'), OS, "\\u003c");
}

/// Numbers and brackets, with the commas between them. Millions pass through.
class Packer {
public:
  void number(int64_t Value) {
    std::array<char, 24> Digits;
    Text.append(Digits.data(),
                std::to_chars(Digits.begin(), Digits.end(), Value).ptr);
    Text += ',';
  }

  void list(function_ref<void()> Contents) {
    Text += '[';
    Contents();
    if (Text.back() == ',')
      Text.pop_back();
    Text += "],";
  }

  /// What has been packed, which must not be nothing.
  std::string take() {
    Text.pop_back();
    return std::exchange(Text, {});
  }

private:
  std::string Text;
};

/// Gives each different text a number, counting from zero.
class Numbering {
public:
  unsigned operator()(StringRef Text) {
    auto [Found, IsNew] = Numbers.try_emplace(Text, All.size());
    if (IsNew)
      All.push_back(Found->first());
    return Found->second;
  }

  std::vector<StringRef> All;

private:
  StringMap<unsigned> Numbers;
};

class PageWriter {
public:
  PageWriter(raw_ostream &OS, const Program &Whole) : OS(OS), Whole(Whole) {
    Texts("");
    Files("");
  }

  void writeIndex(ArrayRef<std::string> Warnings) {
    element("index", [&] {
      OS << "{";
      writeCalls();
      writeFunctions();
      column("hasSource", Files.All, [&](StringRef Path) {
        return OwnFiles.contains(Files(Path)) && sys::fs::is_regular_file(Path);
      });
      OS << "\"reasonsPerElement\":" << ReasonsPerElement;
      textList("warnings", Warnings);
      textList("files", map_range(Files.All, shownPath));
      textList("texts", Texts.All);
      OS << "}";
    });
  }

  void writeReasons() {
    for (size_t First = 0; First < Packed.All.size();
         First += ReasonsPerElement)
      element("reasons-" + Twine(First / ReasonsPerElement), [&] {
        interleave(ArrayRef(Packed.All)
                       .drop_front(First)
                       .take_front(ReasonsPerElement),
                   OS << "[", ",");
        OS << "]";
      });
  }

  void writeSources() {
    for (auto [File, Recorded] : OwnFiles) {
      Sources Reader;
      if (ArrayRef<StringRef> Lines = Reader.linesOf(Files.All[File], Recorded);
          !Lines.empty())
        element("source-" + Twine(File),
                [&] { writeText(OS, join(Lines, "\n")); });
    }
  }

private:
  void element(const Twine &Id, function_ref<void()> Contents) {
    OS << R"(<script type="application/json" id=")" << Id << "\">";
    Contents();
    OS << "</script>\n";
  }

  template <typename Range> void textList(StringRef Name, const Range &All) {
    interleave(
        All, OS << ",\"" << Name << "\":[",
        [&](StringRef Text) { writeText(OS, Text); }, ",");
    OS << "]";
  }

  template <typename Row, typename Field>
  void column(StringRef Name, const std::vector<Row> &Rows, Field ValueOf) {
    Packer Column;
    Column.list([&] {
      for (const Row &R : Rows)
        Column.number(int64_t(ValueOf(R)));
    });
    OS << "\"" << Name << "\":" << Column.take() << ",";
  }

  void packAccount(const Account &A) {
    Pack.number(Texts(A.Name));
    Pack.number(int64_t(A.Part));
    for (const Entry &E : A.Entries) {
      if (A.Part == Role::Counters && !E.Amount)
        continue;
      Pack.number(E.Line ? Files(E.Name) : Texts(E.Name));
      Pack.number(E.Amount);
      if (A.Part == Role::Lines)
        Pack.number(E.Line);
    }
  }

  unsigned numberOfReasons(const Site &S) {
    auto [Found, IsNew] = ReasonNumbers.try_emplace(S.Why);
    if (!IsNew)
      return Found->second;
    const Reasons Why = reasonsInFull(S);
    Pack.list([&] {
      Pack.number(Texts(Why.Basis));
      Pack.number(Texts(Why.Policy));
      Pack.list([&] {
        for (const Account &A : Why.Accounts)
          Pack.list([&] { packAccount(A); });
      });
      for (const auto *Notes :
           {&Why.Figures, &Why.Notes, &Why.Remedies, &Why.Head})
        Pack.list([&] {
          for (const Note &N : *Notes)
            for (unsigned Value :
                 {Texts(N.Name), Texts(N.Text), Files(N.File), N.Line})
              Pack.number(Value);
        });
    });
    return Found->second = Packed(Pack.take());
  }

  void writeCalls() {
    using Call = const Program::Call &;
    auto Column = [&](StringRef Name, auto Field) {
      column(Name, Whole.Calls, Field);
    };
    auto OrNone = [](auto Value) {
      return Value ? int64_t(std::min<uint64_t>(*Value, INT64_MAX)) : -1;
    };
    Column("caller", [](Call C) { return C.Caller; });
    Column("callee", [](Call C) { return C.Callee; });
    Column("parent", [&](Call C) { return OrNone(C.Parent); });
    Column("file", [&](Call C) {
      unsigned File = Files(C.Site->At->File);
      if (!C.Site->At->System)
        OwnFiles.try_emplace(File, C.Site->In->Written);
      return File;
    });
    Column("line", [](Call C) { return C.Site->At->Line; });
    Column("system", [](Call C) { return C.Site->At->System; });
    Column("rest", [](Call C) { return C.Site->continuesHead(); });
    Column("decision", [](Call C) { return C.Site->Result; });
    Column("summary", [&](Call C) { return Texts(C.Site->Why->Summary); });
    Column("unit", [&](Call C) { return Texts(C.Site->Why->Measure); });
    Column("cost", [](Call C) { return C.Site->Why->cost(); });
    Column("limit", [](Call C) { return C.Site->Why->limit(); });
    Column("reasons", [&](Call C) { return numberOfReasons(*C.Site); });
    Column("count", [&](Call C) { return OrNone(C.Site->Often.Count); });
    Column("perThousand",
           [&](Call C) { return OrNone(C.Site->Often.PerThousand); });
    Column("bytes", [](Call C) { return C.Measured.Value; });
    Column("copies", [](Call C) { return C.Copies; });
    for (Call C : Whole.Calls)
      if (const Function &F = *C.Site->Callee;
          !C.Site->At->System && !F.System && F.Line)
        OwnFiles.try_emplace(Files(F.File), C.Site->In->Written);
  }

  void writeFunctions() {
    using Row = const Program::Function &;
    auto Column = [&](StringRef Name, auto Field) {
      column(Name, Whole.Functions, Field);
    };
    Column("name", [&](Row F) { return Texts(shortName(F.Home.Symbol)); });
    Column("signature", [&](Row F) {
      return Texts(clipped(fullName(F.Home.Symbol), MaxSignature));
    });
    Column("homeFile", [&](Row F) { return Files(F.Home.File); });
    Column("homeLine", [](Row F) { return F.Home.Line; });
    Column("codeBytes", [](Row F) { return F.Code.Value; });
    Column("inlinedBytes", [](Row F) { return F.Inlined.Value; });
    Column("inlinedCopies", [](Row F) { return F.Copies; });
  }

  raw_ostream &OS;
  const Program &Whole;
  Numbering Texts, Files, Packed;
  Packer Pack;
  DenseMap<const Reasons *, unsigned> ReasonNumbers;
  MapVector<unsigned, sys::TimePoint<>> OwnFiles;
};

} // namespace

void writePage(raw_ostream &OS, const Program &Whole,
               ArrayRef<std::string> Warnings) {
  PageWriter Page(OS, Whole);
  OS << PageStart;
  Page.writeIndex(Warnings);
  // The overview needs no more, and is in use while the browser reads on.
  OS << "<script>\n" << PageScript << "</script>\n";
  Page.writeReasons();
  Page.writeSources();
}

} // namespace inlay
