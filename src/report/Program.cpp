#include "report/Program.h"
#include "record/Names.h"
#include "record/Paths.h"

using namespace llvm;

namespace inlay {
namespace {

/// A call is not sought further out than this, which keeps the time linear.
constexpr size_t MaxChain = 64;

hash_code extend(hash_code Chain, unsigned Line, unsigned Column) {
  return hash_combine(Chain, Line, Column);
}

} // namespace

Program::Program(const record::Build &Records) {
  // Definitions first, for declarations to find.
  for (const auto &U : Records.Units)
    for (const record::Function &F : U->Functions)
      if (!F.File.empty())
        identify(F);
  record::Sites All = Records.lastWords();
  Calls.reserve(All.size());
  for (const record::Site *S : All) {
    Call &C =
        Calls.emplace_back(Call{S, identify(*S->Caller), identify(*S->Callee)});
    if (!S->inlined())
      continue;
    hash_code Chain = hash_value(C.Callee);
    size_t Length = 0;
    for (const record::Place *P = S->At; P && Length < MaxChain;
         P = P->InlinedAt, ++Length)
      Chain = extend(Chain, P->Line, P->Column);
    LongestChain = std::max(LongestChain, Length);
    InlinedCalls.try_emplace(hash_combine(Chain, C.Caller), Calls.size() - 1);
  }
  findParents();
}

unsigned Program::identify(const record::Function &F) {
  StringRef Symbol = record::originalOf(F.Symbol);
  auto [Found, IsNew] = ByHome.try_emplace({Symbol, F.File}, Functions.size());
  if (!IsNew)
    return Found->second;
  SmallVector<unsigned, 1> &Namesakes = BySymbol[Symbol];
  if (F.File.empty())
    for (unsigned Other : Namesakes)
      if (!Functions[Other].Home.Local)
        return Found->second = Other;
  Namesakes.push_back(Found->second);
  Functions.push_back({{Symbol, F.File, F.Line, F.Local}});
  return Found->second;
}

unsigned Program::identifyMeasured(StringRef Symbol, StringRef File) {
  Symbol = record::originalOf(Symbol);
  const SmallVector<unsigned, 1> &Namesakes = BySymbol[Symbol];
  if (Namesakes.size() == 1 || (File.empty() && !Namesakes.empty()))
    return Namesakes.front();
  return identify({Texts.save(Symbol),
                   File.empty() ? "" : Texts.save(record::absolutePath(File))});
}

void Program::findParents() {
  auto KeyOf = [](const Call &C, const record::Place &At) {
    return hash_combine(C.Site->In, C.Caller, At.Hash);
  };
  DenseMap<hash_code, unsigned> Inlined;
  for (auto [Index, C] : enumerate(Calls)) {
    size_t Length = 0;
    for (const record::Place *P = C.Site->At->InlinedAt;
         P && !C.Parent && Length++ < MaxChain; P = P->InlinedAt)
      if (auto Found = Inlined.find(KeyOf(C, *P)); Found != Inlined.end())
        C.Parent = Found->second;
    if (C.Site->inlined())
      Inlined[KeyOf(C, *C.Site->At)] = Index;
  }
}

void Program::add(ArrayRef<Piece> Pieces) {
  Function &Holder = Functions[Pieces.front().Function];
  // The linker keeps one of the copies that objects have of an inline function.
  // Within one file, a second function of that name is its rest or a clone.
  if (!Holder.Home.Local && Holder.FoundIn && Holder.FoundIn != FilesMeasured)
    return;
  Holder.FoundIn = FilesMeasured;
  Holder.Code += Pieces.front().Whole;
  for (const Piece &Copy : Pieces.drop_front()) {
    Functions[Copy.Function].Inlined += Copy.Own;
    ++Functions[Copy.Function].Copies;
    // The call was inlined into the nearest function that has it on record.
    hash_code Chain = hash_value(Copy.Function);
    const Piece *Step = &Copy;
    for (size_t Length = 0; Step != Pieces.begin() && Length < LongestChain;
         ++Length) {
      Chain = extend(Chain, Step->Line, Step->Column);
      Step = &Pieces[Step->Parent];
      if (auto Found = InlinedCalls.find(hash_combine(Chain, Step->Function));
          Found != InlinedCalls.end()) {
        Calls[Found->second].Measured += Copy.Whole;
        ++Calls[Found->second].Copies;
        break;
      }
    }
  }
}

Error Program::measure(StringRef Path) {
  ++FilesMeasured;
  return measureInlinedBytes(Path,
                             {[&](StringRef Symbol, StringRef File) {
                                return identifyMeasured(Symbol, File);
                              },
                              [&](ArrayRef<Piece> Pieces) { add(Pieces); }});
}

} // namespace inlay
