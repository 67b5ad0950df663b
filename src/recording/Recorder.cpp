#include "recording/Recorder.h"
#include "record/Names.h"
#include "record/Paths.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Analysis/BlockFrequencyInfo.h"
#include "llvm/Analysis/ProfileSummaryInfo.h"
#include "llvm/IR/DebugInfoMetadata.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"
#include <cmath>

using namespace llvm;

namespace inlay {
namespace {

using record::absolutePath;

/// Where compilers look for headers unasked. Cross compilers use the last too.
constexpr StringLiteral UsualSystemFolders =
    "^/usr/(include|lib[^/]*|local/include|local/lib|[^/]*-[^/]*/include)/";

unsigned lineOf(const Function &F) {
  return F.getSubprogram() ? F.getSubprogram()->getLine() : 0;
}

hash_code pairOf(const CallBase &Call) {
  return hash_combine(record::originalOf(Call.getFunction()->getName()),
                      Call.getCalledOperand()->getName());
}

record::Runs runsOf(CallBase &Call, Frequencies &Freqs) {
  constexpr double Thousand = 1000;
  constexpr double Most = 1e18;
  Function &Caller = *Call.getFunction();
  double PerEntry = Freqs.timesPerEntry(*Call.getParent());
  record::Runs Often{std::nullopt,
                     uint64_t(std::min(std::round(PerEntry * Thousand), Most))};
  if (Freqs.isMeasured(Caller))
    Often.Count = Freqs.summary(Caller)
                      ->getProfileCount(Call, &Freqs.borrow(Caller))
                      .value_or(0);
  return Often;
}

/// The name of a link's input, without what changes from build to build: its
/// offset in an archive, or the random part of a temporary name.
std::string steadyName(StringRef Input) {
  return Regex(" at [0-9]+\\)$|-[0-9a-f]{6}\\.o$").sub("", Input);
}

} // namespace

const Function *namedCallee(const CallBase &Call) {
  return dyn_cast<Function>(
      Call.getCalledOperand()->stripPointerCastsAndAliases());
}

void Recorder::begin(const Module &M) {
  if (Context)
    return;
  Context = &M.getContext();
  // A link may run in another folder than the compile did.
  StringRef Folder;
  if (const NamedMDNode *Units = M.getNamedMetadata("llvm.dbg.cu"))
    for (const MDNode *Unit : Units->operands())
      if (cast<DICompileUnit>(Unit)->getFilename() == M.getSourceFileName())
        Folder = cast<DICompileUnit>(Unit)->getDirectory();
  From.Source = absolutePath(M.getSourceFileName(), Folder);
  From.LinkInput = steadyName(M.getModuleIdentifier());

  std::string Output = Chosen.Output;
  if (StringRef(Output).ends_with("/"))
    Output += sys::path::stem(M.getModuleIdentifier()).str() + ".o";
  From.Output = Output.empty() ? "" : absolutePath(Output);
  for (StringRef System : split(Chosen.SystemFolders, ':'))
    if (!System.empty())
      SystemFolders.push_back(absolutePath(System) + "/");
}

Recorder::~Recorder() {
  if (Unsaved)
    save(record::Phase::Compile);
}

void Recorder::save(record::Phase When) {
  Unsaved = false;
  record::Origin Saved = From;
  Saved.When = When;
  if (When != record::Phase::Link)
    Saved.LinkInput.clear();
  if (Error E = Rows.save(Chosen.Record, Saved))
    Context->emitError("inlay: cannot write the record: " +
                       toString(std::move(E)));
}

Recorder::SourceFile Recorder::fileOf(const DIFile *File) {
  if (!File)
    return {From.Source};
  auto [Found, IsNew] = Files.try_emplace(File);
  if (IsNew) {
    StringRef Path =
        keep(absolutePath(File->getFilename(), File->getDirectory()));
    bool System = Regex(UsualSystemFolders).match(Path) ||
                  any_of(SystemFolders, [&](StringRef Folder) {
                    return Path.starts_with(Folder);
                  });
    Found->second = {Path, System && Path != From.Source};
  }
  return Found->second;
}

Recorder::SourceFile Recorder::fileOf(const Function &F) {
  if (const DISubprogram *Home = F.getSubprogram())
    return fileOf(Home->getFile());
  // Clang writes a few helpers of its own, such as `__clang_call_terminate`.
  return {From.Source, F.getName().starts_with("__clang_")};
}

unsigned Recorder::add(const Function &F) {
  StringRef Symbol = GlobalValue::dropLLVMManglingEscape(F.getName());
  if (F.isDeclaration())
    return Rows.add(record::Function{Symbol});
  SourceFile File = fileOf(F);
  return Rows.add(record::Function{Symbol, File.Path, lineOf(F),
                                   F.hasLocalLinkage(), File.System});
}

unsigned Recorder::add(const DILocation &At) {
  // Not by recursion, since a chain of inlined calls may be thousands long.
  SmallVector<const DILocation *, 8> New;
  const DILocation *Known = &At;
  for (; Known && !Places.contains(Known); Known = Known->getInlinedAt())
    New.push_back(Known);
  std::optional<unsigned> Outer;
  if (Known)
    Outer = Places[Known];
  for (const DILocation *L : reverse(New)) {
    SourceFile File = fileOf(L->getFile());
    Outer = Places[L] = Rows.add(
        record::Place{File.Path, L->getLine(), L->getColumn(),
                      L->getScope()->getSubprogram()->getName(), File.System},
        Outer);
  }
  return *Outer;
}

record::Writer::Row Recorder::describe(CallBase &Call, Frequencies *Freqs) {
  Seen.insert(pairOf(Call));
  Seen.insert(hash_value(Call.getCalledOperand()->getName()));
  const Function &Caller = *Call.getFunction();
  const Function *Callee = namedCallee(Call);
  SourceFile File = fileOf(Caller);
  return {.Caller = add(Caller),
          .Callee = Callee ? add(*Callee) : Rows.add(record::Function{}),
          .At = Call.getDebugLoc()
                    ? add(*Call.getDebugLoc())
                    : Rows.add({.File = File.Path, .System = File.System},
                               std::nullopt),
          .Round = Round,
          .Often = Freqs ? runsOf(Call, *Freqs) : record::Runs{}};
}

void Recorder::add(record::Writer::Row Site, const record::Reasons &Why,
                   record::Decision Result) {
  Site.Why = Rows.add(Why);
  Site.Result = Result;
  Rows.add(Site);
  Unsaved = true;
}

bool Recorder::hasSeenLike(const CallBase &Call) const {
  const Function &Callee = *Call.getCalledFunction();
  return Seen.contains(Callee.empty() ? hash_value(Callee.getName())
                                      : pairOf(Call));
}

bool Recorder::enter(const Function &F) {
  return Entered.insert(hash_value(F.getName())).second;
}

bool Recorder::isOwn(const CallBase &Call) {
  return !Call.getDebugLoc() || !fileOf(Call.getDebugLoc()->getFile()).System;
}

record::Note Recorder::noteAt(const Instruction &I, StringRef Name,
                              const Twine &Text) {
  const DILocation *At = I.getDebugLoc();
  if (!At || !At->getLine())
    return noteAt(*I.getFunction(), Name, Text);
  return {Name, keep(Text), pathOf(At->getFile()), At->getLine()};
}

record::Note Recorder::noteAt(const Function &F, StringRef Name,
                              const Twine &Text) {
  return {Name, keep(Text), fileOf(F).Path, lineOf(F)};
}

} // namespace inlay
