#include "record/Reader.h"
#include "record/Format.h"
#include "support/Files.h"
#include "llvm/ADT/Hashing.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Endian.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/LEB128.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;

namespace inlay::record {
namespace {

constexpr size_t MaxBytesOfNumber = 10;

/// As JSON spells it, without an exponent.
bool isDecimal(StringRef Text) {
  Text.consume_front("-");
  auto [Whole, Fraction] = Text.split('.');
  return !Whole.empty() && (Whole == "0" || Whole.front() != '0') &&
         !Text.ends_with(".") && all_of(Whole, isDigit) &&
         all_of(Fraction, isDigit);
}

Reasons totalsOf(const Reasons &Why) {
  Reasons Brief{Why.Basis, Why.Policy, Why.Measure, Why.Summary};
  if (Why.weighs())
    Brief.Accounts = {{"", Role::Cost, {{"", Why.cost()}}},
                      {"", Role::Limit, {{"", Why.limit()}}}};
  return Brief;
}

/// Reads the tables in order. After the first fault it yields only zeros.
class Decoder {
public:
  Decoder(StringRef Bytes, size_t Start) : All(Bytes), Next(Start) {}

  /// The offset of the first number that was out of range.
  std::optional<size_t> fault() const { return Fault; }

  uint64_t number(uint64_t Max = UINT64_MAX) {
    unsigned Size = 0;
    const char *Problem = nullptr;
    // On a longer run of bytes, LLVM's decoder shifts too far.
    StringRef Digits = All.substr(Next, MaxBytesOfNumber);
    uint64_t Value = decodeULEB128(Digits.bytes_begin(), &Size,
                                   Digits.bytes_end(), &Problem);
    check(!Problem && Value <= Max);
    if (Fault)
      return 0;
    Next += Size;
    return Value;
  }

  Reasons readReasons(const Unit &U) {
    Texts = &U.Texts;
    return reasons();
  }

  void readTables(Unit &U, Depth Wanted) {
    Texts = &U.Texts;
    table(U.Texts, [&] {
      size_t Size = count();
      return All.substr(std::exchange(Next, Next + Size), Size);
    });
    table(U.Functions,
          [&] { return Function{text(), text(), small(), flag(), flag()}; });
    table(U.Places, [&] { return place(U.Places); });
    table(U.AllReasons, [&] {
      U.ReasonOffsets.push_back(Next);
      return Wanted == Depth::Totals ? totalsOf(reasons()) : reasons();
    });
    table(U.Sites, [&] {
      return Site{&U,
                  row(U.Functions),
                  row(U.Functions),
                  row(U.Places),
                  row(U.AllReasons),
                  choice<Decision>(),
                  small(),
                  {minusOne(), minusOne()}};
    });
    U.Source = text();
    U.Output = text();
    U.When = choice<Phase>();
    check(Next == All.size());
  }

private:
  void check(bool Holds) {
    if (!Holds && !Fault)
      Fault = Next;
  }

  /// Of things that take at least a byte each.
  size_t count() {
    uint64_t Count = number();
    check(Count <= All.size() - Next);
    return Fault ? 0 : Count;
  }
  bool flag() { return number(1) == 1; }
  unsigned small() { return unsigned(number(INT32_MAX)); }
  template <typename Enum> Enum choice() {
    return Enum(number(uint64_t(Enum::Last)));
  }
  std::optional<uint64_t> minusOne() {
    uint64_t Value = number();
    return Value ? std::optional(Value - 1) : std::nullopt;
  }

  template <typename Rows, typename Read> void table(Rows &Into, Read ReadRow) {
    size_t Count = count();
    // Rows point to earlier ones, so they must not move.
    Into.reserve(Count);
    while (Into.size() < Count && !Fault)
      Into.push_back(ReadRow());
  }

  template <typename T> const T *row(const std::vector<T> &Rows) {
    uint64_t Index = number();
    check(Index < Rows.size());
    return Fault ? nullptr : &Rows[Index];
  }

  StringRef text() {
    const StringRef *Text = row(*Texts);
    return Text ? *Text : StringRef();
  }

  Place place(const std::vector<Place> &Earlier) {
    Place P{text(), small(), small(), text(), flag()};
    if (uint64_t Outer = number(Earlier.size()))
      P.InlinedAt = &Earlier[Outer - 1];
    P.Hash = hash_combine(P.File, P.Line, P.Column,
                          P.InlinedAt ? P.InlinedAt->Hash : 0);
    return P;
  }

  Entry entry(Role Part) {
    StringRef Name = text();
    auto Zigzag = int64_t(number(2 * MaxAmount));
    return {Name, Zigzag % 2 ? -(Zigzag + 1) / 2 : Zigzag / 2,
            Part == Role::Lines ? small() : 0};
  }

  Reasons reasons() {
    Reasons Why{text(), text(), text(), text()};
    size_t Entries = 0;
    table(Why.Accounts, [&] {
      Account A{text(), choice<Role>()};
      table(A.Entries, [&] { return entry(A.Part); });
      Entries += A.Entries.size();
      check(Entries <= MaxEntries);
      return A;
    });
    for (auto *Notes : {&Why.Figures, &Why.Notes, &Why.Remedies, &Why.Head})
      table(*Notes, [&] { return Note{text(), text(), text(), small()}; });
    check(all_of(Why.Figures, [](const Note &N) { return isDecimal(N.Text); }));
    return Why;
  }

  const StringRef All;
  size_t Next;
  std::optional<size_t> Fault;
  const std::vector<StringRef> *Texts = nullptr;
};

} // namespace

Expected<std::unique_ptr<Unit>> decode(std::unique_ptr<MemoryBuffer> Bytes,
                                       Depth Wanted) {
  StringRef All = Bytes->getBuffer();
  std::string Name = Bytes->getBufferIdentifier().str();
  if (!All.starts_with(Magic.take_front(All.size())))
    return refuse(Name, "not a record of Inlay's");
  // A later version may keep its checksum elsewhere.
  uint64_t Found =
      All.size() > Magic.size() ? Decoder(All, Magic.size()).number() : 0;
  if (Found > Version)
    return refuse(Name,
                  formatv("the record has version {0}, and this Inlay reads up "
                          "to version {1}; use a newer Inlay, or record again",
                          Found, Version));
  if (Found == 0 || All.size() <= Magic.size() + ChecksumBytes ||
      xxh3_64bits(All.drop_back(ChecksumBytes)) !=
          support::endian::read64le(All.end() - ChecksumBytes))
    return refuse(Name,
                  formatv("the record is truncated or damaged: its {0} bytes "
                          "do not end in their checksum; record again",
                          All.size()));

  auto U = std::make_unique<Unit>();
  Decoder Tables(All.drop_back(ChecksumBytes), Magic.size());
  Tables.number();
  Tables.readTables(*U, Wanted);
  if (std::optional<size_t> Offset = Tables.fault())
    return refuse(
        Name,
        formatv("the record has a value out of range at byte {0}", *Offset));
  U->Bytes = std::move(Bytes);
  return U;
}

Reasons reasonsInFull(const Site &S) {
  const Unit &U = *S.In;
  return Decoder(U.Bytes->getBuffer(),
                 U.ReasonOffsets[S.Why - U.AllReasons.data()])
      .readReasons(U);
}

Expected<std::unique_ptr<Unit>> readRecord(StringRef Path, Depth Wanted) {
  auto Bytes = MemoryBuffer::getFile(Path, /*IsText=*/false,
                                     /*RequiresNullTerminator=*/false);
  if (!Bytes)
    return createFileError(Path, Bytes.getError());
  Expected<std::unique_ptr<Unit>> U = decode(std::move(*Bytes), Wanted);
  if (sys::fs::file_status Status; U && !sys::fs::status(Path, Status))
    (*U)->Written = Status.getLastModificationTime();
  return U;
}

} // namespace inlay::record
