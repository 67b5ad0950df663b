#include "measure/FunctionSizes.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/BinaryFormat/ELF.h"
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
      FunctionSize &Entry = Sizes[Name.str()];
      Entry.Code = {int64_t(alignTo(Size, Section->getAlignment()))};
      Owners.try_emplace(*Section, &Entry);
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
      if (auto Found = Sizes.find(Name.str()); Found != Sizes.end())
        (IsUnwind ? Found->second.Unwind : Found->second.Code) +=
            Bytes{int64_t(Section.getSize())};
    return Error::success();
  }

  std::map<std::string, FunctionSize> Sizes;

private:
  Error readRelocations(SectionRef Relocations, SectionRef Of) {
    if (FunctionSize *Owner = Owners.lookup(Of);
        Owner && Object.makeTriple().isRISCV())
      for (RelocationRef R : Relocations.relocations())
        if (R.getType() == ELF::R_RISCV_CALL_PLT)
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
      if (R.getSymbol() == Object.symbol_end())
        continue;
      Expected<section_iterator> Code = R.getSymbol()->getSection();
      if (!Code)
        return Code.takeError();
      FunctionSize *Owner =
          *Code == Object.section_end() ? nullptr : Owners.lookup(**Code);
      if (!Owner || R.getOffset() < 8 || R.getOffset() > Contents.size() ||
          Owner->Unwind != Bytes{})
        continue;
      uint32_t Length = support::endian::read32(
          Contents.data() + R.getOffset() - 8,
          Object.isLittleEndian() ? endianness::little : endianness::big);
      Owner->Unwind = Bytes{4 + int64_t(Length)} + UnwindIndexEntry;
    }
    return Error::success();
  }

  const ObjectFile &Object;
  DenseMap<SectionRef, FunctionSize *> Owners;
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
