#include "analysis/Sharing.h"
#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/Instruction.h"

using namespace llvm;

namespace inlay {
namespace {

int doublings(uint64_t N, unsigned AtMost) {
  return int(std::min(Log2_64(std::max<uint64_t>(N, 1)), AtMost));
}

/// What follows the marks that start every mangled name of a member.
StringRef scopeOf(const Function &F) {
  return F.getName().ltrim("_").ltrim("ZNKVRO");
}

bool isInStd(const Function &F) {
  return scopeOf(F).starts_with("S") || scopeOf(F).starts_with("9__gnu_cxx");
}

} // namespace

bool isInSharedLibrary(const Function &F) {
  StringRef Name = scopeOf(F);
  // All other abbreviations in `std` stand for such templates, or allocators.
  if (!Name.consume_front("St"))
    return Name.starts_with("S") && !Name.starts_with("Sa");
  // Past the names, or the two letters of an operator, come the arguments.
  if (!Name.empty() && isLower(Name.front()))
    Name = Name.substr(2);
  for (size_t Length = 0; !Name.consumeInteger(10, Length);)
    Name = Name.substr(Length);
  return Name.starts_with("Ic") || Name.starts_with("Iw");
}

Signs signsOfSharing(const Function &F, unsigned Instructions) {
  Signs Found{};
  auto Note = [&](Sign S, int Strength) {
    Found[size_t(S)] = std::max(Found[size_t(S)], Strength);
  };
  uint64_t Length = std::max<size_t>(F.getName().size(), 1);
  unsigned Uses = 0;
  SmallPtrSet<const Function *, 8> Callers;
  for (const User *U : F.users()) {
    const auto *I = dyn_cast<Instruction>(U);
    Uses += I != nullptr;
    if (!I || !Callers.insert(I->getFunction()).second)
      continue;
    const Function &Caller = *I->getFunction();
    if (!Caller.hasLinkOnceLinkage()) {
      Note(Sign::OrdinaryCaller, 1);
      continue;
    }
    uint64_t Theirs = std::max<size_t>(Caller.getName().size(), 1);
    Note(Sign::LongerCallerName,
         doublings(Theirs * Theirs / (Length * Length), 4));
    Note(Sign::ShorterCallerName,
         doublings(Length * Length / (Theirs * Theirs), 4));
    Note(Sign::FromOutsideStd, isInStd(F) && !isInStd(Caller));
    Note(Sign::OtherScope, scopeOf(F).take_front(Length / 2) !=
                               scopeOf(Caller).take_front(Length / 2));
  }
  Note(Sign::Always, 1);
  Note(Sign::Uses, doublings(Uses, 4));
  Note(Sign::Callers, doublings(Callers.size(), 3));
  Note(Sign::Instructions, doublings(Instructions, 6));
  Note(Sign::NameLength, doublings(Length * Length / 1024, 6));
  Note(Sign::InStd, isInStd(F));
  Note(Sign::Hinted, F.hasFnAttribute(Attribute::InlineHint));
  return Found;
}

} // namespace inlay
