#include "tune/Linker.h"
#include "toolchain/Compile.h"

using namespace llvm;

namespace inlay::tune {

constexpr StringLiteral DropUnused = "-Wl,--gc-sections";

Linker::Linker(ArrayRef<Source> Sources, const Binary *Program, Workshop &Shop)
    : Program(Program), Shop(Shop) {
  const Source *First =
      find_if(Sources, [](const Source &S) { return S.Command.Lto; });
  Model = (First == Sources.end() ? Sources.begin() : First)->Command;
  if (any_of(Sources,
             [](const Source &S) { return S.Command.Driver == Language::CXX; }))
    Model.Driver = Language::CXX;
  Flags = {"-fuse-ld=lld", "-Wl,--unresolved-symbols=ignore-all",
           "-Wl,--allow-multiple-definition", "-Wl,--noinhibit-exec",
           "-Wl,--threads=1"};
  if (Program)
    Flags.emplace_back(Program->IsLibrary               ? "-shared"
                       : Program->IsPositionIndependent ? "-pie"
                                                        : "-no-pie");
}

Error Linker::learnRoots(ArrayRef<Contribution> Files) {
  if (std::exchange(Ready, true))
    return Error::success();
  if (Program) {
    Facts = {{},
             Program->DynamicBytes,
             is_contained(Model.Flags, DropUnused) ||
                 dropsUnused(*Program, Files)};
    if (Facts->DropsUnused)
      Flags.emplace_back(DropUnused);
    if (Error E = rootsOf(*Program, Files).moveInto(Facts->Roots))
      return E;
    std::vector<std::string> Kept;
    for (Id Root : Facts->Roots)
      if (auto Found = Program->Symbols.find(Root);
          Found != Program->Symbols.end())
        Kept.push_back((Program->Exported.contains(Root)
                            ? "--export-dynamic-symbol="
                            : "--undefined=") +
                       Found->second);
    sort(Kept);
    for (const std::string &Flag : Kept)
      Flags.insert(Flags.end(), {"-Xlinker", Flag});
  } else if (Model.Lto && none_of(Files, [](const Contribution &File) {
               return any_of(File.Code->Nodes, [](const trial::Node &N) {
                 return N.Name == plan::idOf("main");
               });
             })) {
    Flags.emplace_back("-shared");
  }
  return findLibraries();
}

Error Linker::findLibraries() {
  Task Empty{
      Shop.kept("libraries", plan::idOf({key(), hashOf(Shop.driver(Model))}))};
  link({}, {}, Empty);
  Expected<std::vector<Ending>> Tried = Shop.run(Empty);
  if (!Tried)
    return Tried.takeError();
  if (Tried->front().How == Ending::Failed)
    Flags.emplace_back("-nostdlib");
  return Error::success();
}

void Linker::link(ArrayRef<std::string> Objects,
                  ArrayRef<std::string> MoreFlags, Task &T) const {
  // There may be more objects and roots than a command line holds.
  std::string List = T.Folder + "/arguments";
  T.Notes.emplace_back(List, "-x none\n" + responseText(Flags) +
                                 responseText(Objects));
  T.Work.What = {"linking", T.Folder, Shop.driver(Model)};
  append_range(T.Work.What.Line, MoreFlags);
  T.Work.What.Line.insert(T.Work.What.Line.end(),
                          {"@" + List, "-o", programIn(T.Folder)});
  T.Work.Inputs.push_back(List);
  append_range(T.Work.Inputs, Objects);
  T.Work.Outputs.push_back(programIn(T.Folder));
}

} // namespace inlay::tune
