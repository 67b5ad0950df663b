#include "explain/Elsewhere.h"
#include "inspect/Terminal.h"
#include "record/Names.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"

using namespace llvm;
using namespace inlay::record;

namespace inlay {
namespace {

/// Each is one more compile for the user to wait for.
constexpr size_t MaxFilesToLink = 8;
constexpr size_t MaxSignatureLength = 4096;

/// Whether \p Text starts with a list of parameters that a body follows.
bool startsDefinition(StringRef Text) {
  Text = Text.take_front(MaxSignatureLength).ltrim();
  if (!Text.starts_with("("))
    return false;
  int Depth = 0;
  for (char C : Text) {
    Depth += (C == '(') - (C == ')');
    if (Depth < 0 || C == ';' || (C == '{' && Depth == 0))
      return C == '{';
  }
  return false;
}

/// Only a guess at which files are worth compiling.
bool seemsToDefine(StringRef Source, const StringSet<> &Names) {
  auto Bytes = MemoryBuffer::getFile(Source);
  StringRef Text = Bytes ? (*Bytes)->getBuffer() : "";
  for (StringRef Name : Names.keys())
    for (size_t At = Text.find(Name); At != StringRef::npos;
         At = Text.find(Name, At + 1))
      if ((At == 0 || !(isAlnum(Text[At - 1]) || Text[At - 1] == '_')) &&
          startsDefinition(Text.substr(At + Name.size())))
        return true;
  return false;
}

/// The callers' files first. None if no callee's file was found.
std::vector<const CompileCommand *> filesToLink(const Sites &Calls,
                                                const Loaded &From) {
  StringSet<> Names;
  StringSet<> Callers;
  for (const Site *S : Calls) {
    std::string Name = shortName(S->Callee->Symbol);
    Names.insert(StringRef(Name).substr(Name.rfind(':') + 1));
    Callers.insert(S->In->Source);
  }
  std::vector<const CompileCommand *> Files;
  StringSet<> Taken;
  auto TakeIf = [&](auto Wanted) {
    for (const CompileCommand &C :
         concat<const CompileCommand>(From.Compiled, From.Others))
      if (std::string Source = sourceOf(C); Files.size() < MaxFilesToLink &&
                                            Wanted(Source) &&
                                            Taken.insert(Source).second)
        Files.push_back(&C);
  };
  TakeIf([&](StringRef Source) { return Callers.contains(Source); });
  TakeIf([&](StringRef Source) { return seemsToDefine(Source, Names); });
  return Files.size() > 1 ? Files : decltype(Files)();
}

Error linkWithLto(ArrayRef<const CompileCommand *> Files, const Inputs &Given,
                  Scratch &Space, Build &Into) {
  std::string Folder = Space.newPath();
  Job Link = driverJob(Given, *Files.front(), "linking with LTO", Folder);
  // A partial link needs no libraries, and takes code of any kind.
  Link.Line.insert(Link.Line.end(),
                   {"-flto=full", "-fuse-ld=lld", "-r", "-nostdlib",
                    "-Wl,--allow-multiple-definition", "-o",
                    Space.newPath(".o"), "-x", "none"});
  std::vector<Job> Compiles;
  for (const CompileCommand *File : Files)
    Compiles.push_back(compileJob(Given, *File, Product::BitcodeForLto,
                                  Link.Line.emplace_back(Space.newPath(".o")),
                                  Folder));
  if (Error E = runWithProgress(Compiles, Given, Space))
    return E;
  if (Error E = runWithProgress(Link, Given, Space))
    return E;
  return Into.read(Folder);
}

StringMap<const Function *> definitionsIn(const Build &A, const Build &B) {
  StringMap<const Function *> Found;
  for (const Build *Records : {&A, &B})
    for (const auto &U : Records->Units)
      for (const Function &F : U->Functions)
        if (!F.Local && !F.File.empty())
          Found.try_emplace(F.Symbol, &F);
  return Found;
}

} // namespace

void Elsewhere::amend(Sites &Chosen, const Inputs &Given, Loaded &From) {
  auto IsElsewhere = [](const Site *S) {
    return S->Why->Summary == names::DefinedElsewhere;
  };
  Sites Calls;
  copy_if(Chosen, std::back_inserter(Calls), IsElsewhere);
  if (Calls.empty())
    return;
  if (auto Files = filesToLink(Calls, From); !Files.empty())
    if (Error E = linkWithLto(Files, Given, *From.Files, Trial))
      warn("LTO could not be tried: " + toString(std::move(E)));

  DenseSet<hash_code> InlinedByLto;
  for (const Site *S : Trial.lastWords())
    if (S->inlined())
      InlinedByLto.insert(keyAcrossLink(*S));
  StringMap<const Function *> Definitions = definitionsIn(From.Records, Trial);
  for (const Site *&S : make_filter_range(Chosen, IsElsewhere)) {
    Copy &C = Copies.emplace_back(Copy{*S, *S->Why});
    if (const Function *Home = Definitions.lookup(S->Callee->Symbol))
      C.Why.Notes.push_back(
          {"definition",
           S->In->When == Phase::Link
               ? "it is in another file, from which the link did not import it"
               : "it is in another file, where only LTO can see it",
           Home->File, Home->Line});
    if (InlinedByLto.contains(keyAcrossLink(*S)))
      C.Why.Remedies.push_back({"lto", "use LTO: compile and link with -flto"});
    C.Call.Why = &C.Why;
    S = &C.Call;
  }
}

} // namespace inlay
