#include "measure/InlinedBytes.h"
#include "support/Files.h"
#include "llvm/DebugInfo/DWARF/DWARFContext.h"
#include "llvm/Object/ObjectFile.h"

using namespace llvm;

namespace inlay {
namespace {

class UnitReader {
public:
  UnitReader(const CodeVisitor &Visitor, bool Linked)
      : Visitor(Visitor), Linked(Linked) {}

  /// Entries lie in the order of a walk, so the tree needs no recursion.
  void read(DWARFUnit &Unit) {
    for (const DWARFDebugInfoEntry &Entry : Unit.dies()) {
      DWARFDie Die(&Unit, &Entry);
      if (Die.getTag() == dwarf::DW_TAG_subprogram)
        readFunction(Die);
    }
  }

private:
  Bytes sizeOf(DWARFDie Die) const {
    Bytes Sum;
    for (const DWARFAddressRange &R : expectedToOptional(Die.getAddressRanges())
                                          .value_or(DWARFAddressRangesVector()))
      // The linker points code that it has dropped to address zero.
      if (R.HighPC > R.LowPC && (R.LowPC || !Linked))
        Sum += {int64_t(std::min<uint64_t>(R.HighPC - R.LowPC, UINT32_MAX))};
    return Sum;
  }

  unsigned identify(DWARFDie Die) {
    DWARFDie Origin =
        Die.getAttributeValueAsReferencedDie(dwarf::DW_AT_abstract_origin);
    auto [Found, IsNew] =
        Known.try_emplace((Origin ? Origin : Die).getDebugInfoEntry());
    if (IsNew)
      Found->second = Visitor.Identify(
          Die.getName(DINameKind::LinkageName),
          Die.getDeclFile(
              DILineInfoSpecifier::FileLineInfoKind::AbsoluteFilePath));
    return Found->second;
  }

  void readFunction(DWARFDie Function) {
    Bytes Whole = sizeOf(Function);
    if (Whole == Bytes{})
      return;
    std::vector<Piece> Pieces{
        {.Function = identify(Function), .Whole = Whole, .Own = Whole}};
    SmallVector<std::pair<DWARFDie, unsigned>> Scopes{{Function, 0}};
    while (!Scopes.empty()) {
      auto [Scope, Parent] = Scopes.pop_back_val();
      for (DWARFDie Child : Scope.children())
        if (Child.getTag() == dwarf::DW_TAG_lexical_block)
          Scopes.emplace_back(Child, Parent);
        else if (Child.getTag() == dwarf::DW_TAG_inlined_subroutine) {
          Bytes Size = std::min(sizeOf(Child), Pieces[Parent].Own);
          Pieces[Parent].Own += -Size;
          Scopes.emplace_back(Child, Pieces.size());
          Pieces.push_back({identify(Child), Parent,
                            unsigned(dwarf::toUnsigned(
                                Child.find(dwarf::DW_AT_call_line), 0)),
                            unsigned(dwarf::toUnsigned(
                                Child.find(dwarf::DW_AT_call_column), 0)),
                            Size, Size});
        }
    }
    Visitor.Visit(Pieces);
  }

  const CodeVisitor &Visitor;
  const bool Linked;
  DenseMap<const DWARFDebugInfoEntry *, unsigned> Known;
};

} // namespace

Error measureInlinedBytes(StringRef Path, const CodeVisitor &Visitor) {
  auto File = object::ObjectFile::createObjectFile(Path);
  if (!File)
    return createFileError(Path, File.takeError());
  std::string Problem;
  auto Complain = [&](Error E) { Problem = toString(std::move(E)); };
  std::unique_ptr<DWARFContext> Dwarf = DWARFContext::create(
      *File->getBinary(), DWARFContext::ProcessDebugRelocations::Process,
      nullptr, "", Complain, consumeError);
  if (Dwarf->getNumCompileUnits() == 0 && Problem.empty())
    Problem = "no debug information; build with -g";

  UnitReader Reader(Visitor, !File->getBinary()->isRelocatableObject());
  for (const auto &Unit : Dwarf->compile_units())
    if (DWARFDie Root =
            Unit->getNonSkeletonUnitDIE(/*ExtractUnitDIEOnly=*/false))
      Reader.read(*Root.getDwarfUnit());
  return Problem.empty() ? Error::success() : refuse(Path, Problem);
}

} // namespace inlay
