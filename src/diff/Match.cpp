#include "diff/Match.h"
#include "record/Names.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/MapVector.h"

#include "llvm/Support/Path.h"
#include <map>

using namespace llvm;
using namespace inlay::record;

namespace inlay {
namespace {

/// The symbols that more than one file defines, such as `main` or a common name
/// for a static function.
void addAmbiguous(const Build &Records, DenseSet<StringRef> &Into) {
  DenseMap<StringRef, StringRef> Homes;
  for (const auto &U : Records.Units)
    for (const Function &F : U->Functions)
      if (StringRef Symbol = originalOf(F.Symbol);
          !F.File.empty() &&
          Homes.try_emplace(Symbol, F.File).first->second != F.File)
        Into.insert(Symbol);
}

class Namer {
public:
  Namer(const Build &Old, const Build &New) {
    addAmbiguous(Old, Ambiguous);
    addAmbiguous(New, Ambiguous);
    // Chains share their tails, and a place comes after the one that it is in.
    for (const Build *Records : {&Old, &New})
      for (const auto &U : Records->Units)
        for (const Place &P : U->Places)
          if (P.InlinedAt)
            Routes[&P] = hash_combine(P.Within, Routes.lookup(P.InlinedAt));
  }

  hash_code nameOf(const Site &S) const {
    StringRef Caller = originalOf(S.Caller->Symbol);
    return hash_combine(
        Caller, originalOf(S.Callee->Symbol), Routes.lookup(S.At),
        Ambiguous.contains(Caller) ? sys::path::filename(S.Caller->File) : "");
  }

private:
  DenseSet<StringRef> Ambiguous;
  DenseMap<const Place *, size_t> Routes;
};

struct Namesakes {
  Sites Old;
  Sites New;
};

std::pair<int64_t, unsigned> placeInCaller(const Site &S) {
  const Place &At = outermost(*S.At);
  return {int64_t(At.Line) - S.Caller->Line, At.Column};
}

void pairThoseInPlace(Namesakes &Calls, std::vector<Pair> &Into) {
  std::multimap<std::pair<int64_t, unsigned>, const Site **> Places;
  for (const Site *&S : Calls.Old)
    Places.emplace(placeInCaller(*S), &S);
  for (const Site *&S : Calls.New)
    if (auto Old = Places.extract(placeInCaller(*S)))
      Into.push_back(
          {std::exchange(*Old.mapped(), nullptr), std::exchange(S, nullptr)});
  erase(Calls.Old, nullptr);
  erase(Calls.New, nullptr);
}

} // namespace

Matching match(const Build &Old, const Build &New) {
  Namer Names(Old, New);
  MapVector<hash_code, Namesakes> Groups;
  for (auto [Records, Side] :
       {std::pair(&New, &Namesakes::New), std::pair(&Old, &Namesakes::Old)}) {
    Sites All = Records->lastWords();
    sortBySource(All);
    for (const Site *S : All)
      (Groups[Names.nameOf(*S)].*Side).push_back(S);
  }

  Matching Result;
  for (Namesakes &Calls : make_second_range(Groups)) {
    if (Calls.Old.size() != Calls.New.size())
      pairThoseInPlace(Calls, Result.Pairs);
    size_t Common = std::min(Calls.Old.size(), Calls.New.size());
    for (auto [Before, After] : zip(Calls.Old, Calls.New))
      Result.Pairs.push_back({Before, After});
    append_range(Result.Removed, drop_begin(Calls.Old, Common));
    append_range(Result.Added, drop_begin(Calls.New, Common));
  }
  return Result;
}

} // namespace inlay
