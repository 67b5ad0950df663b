#include "measure/FunctionSizes.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/BinaryFormat/ELF.h"
#include "llvm/Object/ELFObjectFile.h"
#include "llvm/Object/SymbolSize.h"
#include "llvm/Support/Endian.h"

using namespace llvm;
using namespace llvm::object;

namespace inlay {
namespace {

constexpr Bytes UnwindIndexEntry{8};
/// The linker turns nearly every RISC-V call from two instructions into one.
constexpr Bytes RelaxedCallSaving{4};

class Measurement {
public:
  explicit Measurement(const ObjectFile &Object) : Object(Object) {}

  Error readSymbols() {
    for (auto [Symbol, Size] : computeSymbolSizes(Object)) {
      SymbolRef::Type Type{};
      StringRef Name;
      section_iterator Section = Object.section_end();
      if (Error E = joinErrors(joinErrors(Symbol.getType().moveInto(Type),
                                          Symbol.getName().moveInto(Name)),
                               Symbol.getSection().moveInto(Section)))
        return E;
      if (Type != SymbolRef::ST_Function || Section == Object.section_end())
        continue;
      Expected<uint64_t> Start = Symbol.getValue();
      if (!Start)
        return Start.takeError();
      FunctionSize &Entry = Sizes[Name.str()];
      Entry.Code = {int64_t(alignTo(Size, Section->getAlignment()))};
      Owners[*Section].try_emplace(*Start, &Entry);
    }
    return Error::success();
  }

  Error readSection(SectionRef Section) {
    StringRef Name;
    section_iterator Relocated = Object.section_end();
    if (Error E = joinErrors(Section.getName().moveInto(Name),
                             Section.getRelocatedSection().moveInto(Relocated)))
      return E;
    if (Relocated != Object.section_end())
      return readRelocations(Section, *Relocated);

    bool IsUnwind = Name.consume_front(".ARM.exidx.text.");
    if (IsUnwind || Name.consume_front(".ARM.extab.text.") ||
        Name.consume_front(".gcc_except_table.") ||
        Name.consume_front(".rodata."))
      if (FunctionSize *Owner = ownerNamed(Name))
        (IsUnwind ? Owner->Unwind : Owner->Code) +=
            Bytes{int64_t(Section.getSize())};
    return Error::success();
  }

  std::map<std::string, FunctionSize> Sizes;

private:
  /// The name of a section may give the function's heat before its name.
  FunctionSize *ownerNamed(StringRef Name) {
    for (StringRef Heat : {"", "hot.", "unlikely.", "startup.", "exit."})
      if (StringRef Rest = Name; Rest.consume_front(Heat))
        if (auto Found = Sizes.find(Rest.str()); Found != Sizes.end())
          return &Found->second;
    return nullptr;
  }

  FunctionSize *ownerAt(SectionRef Section, uint64_t Offset) const {
    auto Found = Owners.find(Section);
    if (Found == Owners.end())
      return nullptr;
    auto After = Found->second.upper_bound(Offset);
    return After == Found->second.begin() ? nullptr : std::prev(After)->second;
  }

  Error readRelocations(SectionRef Relocations, SectionRef Of) {
    if (Object.makeTriple().isRISCV())
      for (RelocationRef R : Relocations.relocations())
        if (FunctionSize *Owner = ownerAt(Of, R.getOffset());
            Owner && R.getType() == ELF::R_RISCV_CALL_PLT)
          Owner->Code += -RelaxedCallSaving;

    StringRef Name;
    StringRef Contents;
    if (Error E = joinErrors(Of.getName().moveInto(Name),
                             Of.getContents().moveInto(Contents)))
      return E;
    if (Name != ".eh_frame")
      return Error::success();
    // An entry is its length, a link to its header, and then the address of its
    // function. No other relocation here points at code.
    for (RelocationRef R : Relocations.relocations()) {
      if (R.getSymbol() == Object.symbol_end() || R.getOffset() < 8 ||
          Contents.size() < 4 || R.getOffset() > Contents.size() - 4)
        continue;
      section_iterator Code = Object.section_end();
      uint64_t Start = 0;
      if (Error E = joinErrors(R.getSymbol()->getSection().moveInto(Code),
                               R.getSymbol()->getValue().moveInto(Start)))
        return E;
      auto WordAt = [&](uint64_t Offset) {
        return support::endian::read32(
            Contents.data() + Offset,
            Object.isLittleEndian() ? endianness::little : endianness::big);
      };
      // Some targets keep the addend in the place that is relocated.
      Start += expectedToOptional(ELFRelocationRef(R).getAddend())
                   .value_or(WordAt(R.getOffset()));
      FunctionSize *Owner =
          Code == Object.section_end() ? nullptr : ownerAt(*Code, Start);
      if (Owner && Owner->Unwind == Bytes{})
        Owner->Unwind =
            Bytes{4 + int64_t(WordAt(R.getOffset() - 8))} + UnwindIndexEntry;
    }
    return Error::success();
  }

  const ObjectFile &Object;
  /// The functions of each section, by where they start.
  DenseMap<SectionRef, std::map<uint64_t, FunctionSize *>> Owners;
};

} // namespace

Expected<std::map<std::string, FunctionSize>>
measureFunctions(const ObjectFile &Object) {
  Measurement M(Object);
  if (Error E = M.readSymbols())
    return E;
  if (Object.isELF())
    for (SectionRef Section : Object.sections())
      if (Error E = M.readSection(Section))
        return E;
  return std::move(M.Sizes);
}

} // namespace inlay
