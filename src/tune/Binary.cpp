#include "tune/Binary.h"
#include "support/Files.h"
#include "llvm/ADT/SetOperations.h"
#include "llvm/BinaryFormat/ELF.h"
#include "llvm/Object/ELFObjectFile.h"

using namespace llvm;
using namespace llvm::object;

namespace inlay::tune {
namespace {

/// Its entries in the tables of symbols, versions and hashes, but for its name.
constexpr int64_t BytesOfDynamicSymbol = 36;

/// Empty for a symbol that is only used.
StringRef definedName(const ELFSymbolRef &Symbol) {
  uint32_t Flags = expectedToOptional(Symbol.getFlags()).value_or(0);
  return Flags & SymbolRef::SF_Undefined
             ? ""
             : expectedToOptional(Symbol.getName()).value_or("");
}

using Graph = DenseMap<Id, std::vector<Id>>;

void reach(Id From, const Graph &Uses, DenseSet<Id> &Reached) {
  for (SmallVector<Id> Open{From}; !Open.empty();)
    if (auto Found = Uses.find(Open.pop_back_val()); Found != Uses.end())
      for (Id Used : Found->second)
        if (Used != Found->first && Reached.insert(Used).second)
          Open.push_back(Used);
}

} // namespace

Expected<Binary> Binary::read(StringRef Path) {
  auto File = ObjectFile::createObjectFile(Path);
  if (!File)
    return createFileError(Path, File.takeError());
  const auto *Elf = dyn_cast<ELFObjectFileBase>(File->getBinary());
  if (!Elf || Elf->isRelocatableObject())
    return refuse(Path, "not a linked ELF program or library");
  Binary Result{Path.str()};
  for (ELFSymbolRef Symbol : Elf->symbols())
    if (StringRef Name = definedName(Symbol);
        Symbol.getELFType() == ELF::STT_FILE)
      Result.Order.try_emplace(
          sys::path::filename(
              expectedToOptional(Symbol.getName()).value_or("")),
          Result.Order.size());
    else if (!Name.empty())
      Result.Symbols[plan::idOf(plan::steadyName(Name))] = Name;
  if (Result.Symbols.empty())
    return refuse(Path,
                  "it has no symbols; name it as it was before stripping");
  for (ELFSymbolRef Symbol : Elf->getDynamicSymbolIterators()) {
    StringRef Name = expectedToOptional(Symbol.getName()).value_or("");
    Result.DynamicBytes[plan::idOf(Name)] =
        BytesOfDynamicSymbol + int64_t(Name.size());
    if (!definedName(Symbol).empty())
      Result.Exported.insert(plan::idOf(Name));
  }
  Result.IsPositionIndependent = Elf->getEType() == ELF::ET_DYN;
  Result.IsLibrary = Result.IsPositionIndependent &&
                     !Result.Symbols.contains(plan::idOf("main"));
  // glibc's start-up file has that note, and a word of data that nothing uses.
  if (Id Word = plan::idOf("__data_start");
      !Result.IsLibrary && !Result.Exported.contains(Word) &&
      any_of(Elf->sections(), [](SectionRef S) {
        return expectedToOptional(S.getName()) == ".note.ABI-tag";
      }))
    Result.DropsUnused = !Result.Symbols.contains(Word);
  return Result;
}

bool dropsUnused(const Binary &Program, ArrayRef<Contribution> Files) {
  return Program.DropsUnused.value_or(
      any_of(Files, [&](const Contribution &File) {
        return !File.Lto && any_of(File.Code->Nodes, [&](const trial::Node &N) {
          return N.Bound == trial::Binding::Strong &&
                 !Program.Symbols.contains(N.Name);
        });
      }));
}

Expected<DenseSet<Id>> rootsOf(const Binary &Program,
                               ArrayRef<Contribution> Files) {
  Graph Uses;
  DenseSet<Id> Roots;
  std::vector<Id> Present;
  DenseSet<Id> Marked;
  for (auto [Code, Separable, Lto] : Files)
    for (const trial::Site &S : Code->Sites)
      Uses[S.Caller].push_back(S.Callee);
  for (auto [Code, Separable, Lto] : Files)
    for (const trial::Node &N : Code->Nodes) {
      append_range(Uses[N.Name], N.Uses);
      if (N.Bound == trial::Binding::Root)
        set_union(Marked, N.Uses);
      bool Survives =
          N.Bound == trial::Binding::Strong && Program.Symbols.contains(N.Name);
      if (Survives)
        Present.push_back(N.Name);
      if (N.Bound == trial::Binding::Root || (Survives && !Separable) ||
          Program.Exported.contains(N.Name))
        Roots.insert(N.Name);
    }
  if (Present.empty())
    return refuse(Program.Path, "it has none of the functions of these files");

  // A table of interrupt handlers is kept by a linker script, which our own
  // link lacks.
  DenseSet<Id> InTables;
  for (auto [Code, Separable, Lto] : Files)
    for (const trial::Node &N : Code->Nodes)
      if (!N.Contents && Marked.contains(N.Name))
        set_union(InTables, N.Uses);

  // What our own code does not use, something else must.
  DenseSet<Id> Used;
  for (Id Name : concat<const Id>(Present, to_vector(Roots)))
    reach(Name, Uses, Used);
  for (Id Name : Present)
    if (!Used.contains(Name) || InTables.contains(Name) ||
        Name == plan::idOf("main"))
      Roots.insert(Name);
  // A cycle of calls can be entered from outside too.
  DenseSet<Id> Needed;
  for (Id Name : Roots)
    reach(Name, Uses, Needed);
  for (Id Name : Present)
    if (!Needed.contains(Name))
      Roots.insert(Name);
  return Roots;
}

Expected<int64_t> loadedBytes(StringRef Path) {
  auto File = ObjectFile::createObjectFile(Path);
  if (!File)
    return createFileError(Path, File.takeError());
  int64_t Total = 0;
  for (SectionRef Section : File->getBinary()->sections())
    if (File->getBinary()->isELF()
            ? (ELFSectionRef(Section).getFlags() & ELF::SHF_ALLOC) &&
                  ELFSectionRef(Section).getType() != ELF::SHT_NOBITS
            : Section.isText() || Section.isData())
      Total += int64_t(Section.getSize());
  return Total;
}

} // namespace inlay::tune
