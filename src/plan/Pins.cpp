#include "plan/Pins.h"
#include "record/Names.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace inlay::plan {
namespace {

std::string lastIdentifier(StringRef Name) {
  std::string Bare = record::withoutArguments(Name);
  StringRef Last = StringRef(Bare).substr(StringRef(Bare).rfind(':') + 1);
  return Last.take_while([](char C) { return isAlnum(C) || C == '_'; }).str();
}

} // namespace

Pins::Pins(std::vector<Pin> Given) : All(std::move(Given)) {
  for (const Pin &P : All)
    Words.insert(Words.end(),
                 {lastIdentifier(P.Callee), lastIdentifier(P.Caller)});
}

const Pins::Roles &Pins::rolesOf(StringRef Symbol) {
  auto [Found, IsNew] = Known.try_emplace(Symbol);
  if (!IsNew)
    return Found->second;
  // A full comparison demangles the symbol again, which most pins can be
  // spared.
  std::string Spellings = Symbol.str() + " " + record::shortName(Symbol);
  auto Is = [&](StringRef Name, StringRef Word) {
    return !Name.empty() && StringRef(Spellings).contains(Word) &&
           record::answersTo(Symbol, Name);
  };
  for (auto [Index, P] : enumerate(All)) {
    if (Is(P.Callee, Words[2 * Index]))
      Found->second.AsCallee.push_back(Index);
    if (Is(P.Caller, Words[(2 * Index) + 1]))
      Found->second.AsCaller.push_back(Index);
  }
  return Found->second;
}

const Pin *Pins::find(const SiteName &Site) {
  if (All.empty())
    return nullptr;
  const Pin *Everywhere = nullptr;
  for (unsigned Index : reverse(rolesOf(Site.Callee).AsCallee)) {
    const Pin &P = All[Index];
    if (P.Caller.empty())
      Everywhere = Everywhere ? Everywhere : &P;
    else if (is_contained(rolesOf(Site.Caller).AsCaller, Index) ||
             is_contained(rolesOf(Site.WrittenIn).AsCaller, Index))
      return &P;
  }
  return Everywhere;
}

} // namespace inlay::plan
