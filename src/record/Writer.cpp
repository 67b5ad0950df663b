#include "record/Writer.h"
#include "record/Format.h"
#include "llvm/Support/EndianStream.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/LEB128.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;

namespace inlay::record {
namespace {

constexpr size_t MaxNumberBytes = 10;
/// Of the source's name, which leaves room for the rest in a file's name.
constexpr size_t MaxStem = 100;

template <typename Buffer> void appendNumber(Buffer &Into, uint64_t Value) {
  uint8_t Bytes[MaxNumberBytes];
  Into.append(Bytes, Bytes + encodeULEB128(Value, Bytes));
}

uint64_t zigzag(int64_t Amount) {
  Amount = std::clamp(Amount, -MaxAmount, MaxAmount);
  return uint64_t(Amount < 0 ? -2 * Amount - 1 : 2 * Amount);
}

template <typename T> uint64_t plusOne(std::optional<T> Value) {
  return Value ? SaturatingAdd<uint64_t>(*Value, 1) : 0;
}

} // namespace

void Writer::number(uint64_t Value) { appendNumber(Pending, Value); }

void Writer::text(StringRef Text) {
  auto [Found, IsNew] = Texts.Numbers.try_emplace(Text, Texts.Numbers.size());
  if (IsNew) {
    appendNumber(Texts.Bytes, Text.size());
    Texts.Bytes += Text;
  }
  number(Found->second);
}

unsigned Writer::finishRow(Table &Into) {
  auto [Found, IsNew] = Into.Numbers.try_emplace(Pending, Into.Numbers.size());
  if (IsNew)
    Into.Bytes += Pending.str();
  Pending.clear();
  return Found->second;
}

unsigned Writer::add(const Function &F) {
  text(F.Symbol);
  text(F.File);
  number(F.Line);
  number(F.Local);
  number(F.System);
  return finishRow(Functions);
}

unsigned Writer::add(const Place &P, std::optional<unsigned> InlinedAt) {
  text(P.File);
  number(P.Line);
  number(P.Column);
  text(P.Within);
  number(P.System);
  number(plusOne(InlinedAt));
  return finishRow(Places);
}

void Writer::notes(ArrayRef<Note> Notes) {
  number(Notes.size());
  for (const Note &N : Notes) {
    for (StringRef Text : {N.Name, N.Text, N.File})
      text(Text);
    number(N.Line);
  }
}

unsigned Writer::add(const Reasons &Why) {
  for (StringRef Text : {Why.Basis, Why.Policy, Why.Measure, Why.Summary})
    text(Text);
  number(Why.Accounts.size());
  for (const Account &A : Why.Accounts) {
    text(A.Name);
    number(uint64_t(A.Part));
    number(A.Entries.size());
    for (const Entry &E : A.Entries) {
      text(E.Name);
      number(zigzag(E.Amount));
      if (A.Part == Role::Lines)
        number(E.Line);
    }
  }
  for (const auto *Notes : {&Why.Figures, &Why.Notes, &Why.Remedies, &Why.Head})
    notes(*Notes);
  return finishRow(AllReasons);
}

void Writer::add(const Row &Site) {
  for (uint64_t Value : std::initializer_list<uint64_t>{
           Site.Caller, Site.Callee, Site.At, Site.Why, uint64_t(Site.Result),
           Site.Round, plusOne(Site.Often.Count),
           plusOne(Site.Often.PerThousand)})
    appendNumber(Sites, Value);
  ++SiteCount;
}

std::string Writer::encode(const Origin &From) {
  text(From.Source);
  text(From.Output);
  number(uint64_t(From.When));

  std::string All = Magic.str();
  appendNumber(All, Version);
  for (const Table *T : {&Texts, &Functions, &Places, &AllReasons}) {
    appendNumber(All, T->Numbers.size());
    All += T->Bytes;
  }
  appendNumber(All, SiteCount);
  All += Sites;
  All += Pending.str();
  Pending.clear();
  raw_string_ostream OS(All);
  support::endian::write(OS, xxh3_64bits(All), endianness::little);
  return All;
}

Error Writer::save(StringRef Folder, const Origin &From) {
  if (std::error_code Problem = sys::fs::create_directories(Folder))
    return createFileError(Folder, Problem);
  // A build that turns LTO on replaces its records of the compiles.
  std::string Identity =
      formatv("{0}\n{1}\n{2}", From.Source, From.Output, From.LinkInput);
  SmallString<256> Path(Folder);
  sys::path::append(
      Path, formatv("{0}-{1:x-16}{2}",
                    sys::path::filename(From.Source).take_front(MaxStem),
                    xxh3_64bits(Identity), Extension));
  return writeToOutput(Path, [&](raw_ostream &OS) {
    OS << encode(From);
    return Error::success();
  });
}

} // namespace inlay::record
