#include "tune/Parse.h"
#include "trial/Words.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Object/IRObjectFile.h"
#include "llvm/Support/FileSystem.h"

using namespace llvm;

namespace inlay::tune {
namespace {

constexpr StringLiteral Rule = "/inputs.d";
constexpr StringLiteral Stamp = "/inputs";

/// Of the source and of all that clang has read for it.
Id hashOfInputs(const Source &S, const std::string &Folder, Workshop &Shop) {
  SmallVector<uint64_t, 256> Hashes{Shop.hashOfFile(S.Run.File)};
  for (const std::string &Path : S.SideInputs)
    Hashes.push_back(Shop.hashOfFile(Path));
  if (auto Text = MemoryBuffer::getFile(Folder + Rule))
    for (const std::string &Path : prerequisitesIn((*Text)->getBuffer()))
      Hashes.push_back(Shop.hashOfFile(S.Command.Folder.empty() ||
                                               StringRef(Path).starts_with("/")
                                           ? Path
                                           : S.Command.Folder + "/" + Path));
  return plan::idOf(Hashes);
}

Task taskFor(Source &S, Workshop &Shop) {
  std::vector<std::string> Line = Shop.driver(S.Command);
  // Passes go by the order of a value's uses, so that must survive the file.
  Line.insert(Line.end(),
              {"-g0", "-c", "-emit-llvm", "-Xclang", "-disable-llvm-passes",
               "-Xclang", "-emit-llvm-uselists", S.Command.File});
  std::string Folder =
      Shop.kept("source", plan::idOf({hashOf(Line), plan::idOf(S.Run.File),
                                      plan::idOf(S.Run.Object)}));
  S.Bitcode = Folder + "/source.bc";
  Line.insert(Line.end(), {"-o", S.Bitcode, "-MD", "-MT", "bitcode", "-MF",
                           Folder + Rule.str()});
  std::vector<std::string> Inputs = S.SideInputs;
  Inputs.push_back(S.Run.File);
  return {
      Folder,
      {{"compiling " + S.title(), plan::wholePath(".", S.Command.Folder), Line},
       Inputs,
       {S.Bitcode}}};
}

Error readSymbols(Source &S) {
  auto Bytes = MemoryBuffer::getFile(S.Bitcode);
  if (!Bytes)
    return createFileError(S.Bitcode, Bytes.getError());
  Expected<object::IRSymtabFile> File = object::readIRSymtab(**Bytes);
  if (!File)
    return createFileError(S.Bitcode, File.takeError());
  for (const irsymtab::Reader::SymbolRef &Symbol : File->TheReader.symbols()) {
    if (Symbol.isUndefined() || Symbol.isFormatSpecific())
      continue;
    S.Defined.push_back(plan::idOf(plan::steadyName(Symbol.getName())));
    if (Symbol.isGlobal() && !Symbol.isWeak() && !Symbol.isCommon())
      S.Strong.push_back(Symbol.getName().str());
  }
  return Error::success();
}

} // namespace

std::vector<std::string> prerequisitesIn(StringRef Rule) {
  std::vector<std::string> Paths(1);
  for (StringRef Rest = Rule.split(": ").second; !Rest.empty();) {
    if (Rest.starts_with("\\ ") || Rest.starts_with("\\#") ||
        Rest.starts_with("$$")) {
      Paths.back() += Rest[1];
      Rest = Rest.drop_front(2);
    } else if (Rest.consume_front("\\\n") || Rest.consume_front(" ") ||
               Rest.consume_front("\n")) {
      Paths.emplace_back();
    } else {
      Paths.back() += Rest.front();
      Rest = Rest.drop_front();
    }
  }
  erase(Paths, "");
  return Paths;
}

Expected<std::vector<Ending>> parse(MutableArrayRef<Source> Sources,
                                    Workshop &Shop) {
  std::vector<Task> Tasks;
  for (Source &S : Sources) {
    const Task &T = Tasks.emplace_back(taskFor(S, Shop));
    if (expectedToOptional(trial::load<Id>(T.Folder + Stamp.str())) !=
        hashOfInputs(S, T.Folder, Shop))
      std::ignore = sys::fs::remove_directories(T.Folder);
  }
  Expected<std::vector<Ending>> Endings = Shop.run(Tasks);
  // Also after an interrupt, so that what is parsed stays so.
  for (auto [S, T] : zip(Sources, Tasks))
    if (sys::fs::exists(S.Bitcode))
      consumeError(
          trial::save(T.Folder + Stamp.str(), hashOfInputs(S, T.Folder, Shop)));
  if (!Endings)
    return Endings;
  for (auto [S, E] : zip(Sources, *Endings)) {
    // An edit of a comment leaves the bitcode, and so all that was made of it.
    SmallVector<uint64_t> Hashes{Shop.hashOfFile(S.Bitcode),
                                 hashOf(S.Command.Flags)};
    for (const std::string &Path : S.SideInputs)
      Hashes.push_back(Shop.hashOfFile(Path));
    S.Key = plan::idOf(Hashes);
    S.ParseSeconds = E.Seconds;
    if (E.How == Ending::Done)
      if (Error Problem = readSymbols(S))
        return Problem;
  }
  return Endings;
}

} // namespace inlay::tune
