#include "diff/Changes.h"
#include "decision/Ledger.h"
#include "inspect/Wording.h"
#include "record/Names.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace inlay::record;

namespace inlay {
namespace {

constexpr size_t MaxCauses = 2;
/// A move is named as a cause if it is at least this part of the largest.
constexpr int64_t MinorPart = 4;

bool areComparable(const Pair &P) {
  return P.Old->Why->weighs() && P.Old->Why->Measure == P.New->Why->Measure;
}

std::vector<Move> movesOf(const Pair &P) {
  std::vector<Move> Moves;
  if (!areComparable(P))
    return Moves;
  for (auto [S, Side] :
       {std::pair(P.Old, &Move::Old), std::pair(P.New, &Move::New)})
    for (const Account &A : S->Why->Accounts) {
      if (A.Part != Role::Cost && A.Part != Role::Limit)
        continue;
      for (const Entry &E : A.Entries) {
        auto Found = find_if(Moves, [&](const Move &M) {
          return M.Account == A.Name && M.Name == E.Name;
        });
        if (Found == Moves.end())
          Found = Moves.insert(Found, {A.Part, A.Name, E.Name});
        (*Found).*Side += E.Amount;
      }
    }
  erase_if(Moves, [](const Move &M) { return M.size() == 0; });
  sort(Moves, [](const Move &A, const Move &B) {
    return std::tuple(-A.size(), A.Account, A.Name) <
           std::tuple(-B.size(), B.Account, B.Name);
  });
  return Moves;
}

std::string went(int64_t From, int64_t To) {
  return formatv("{0} from {1:N} to {2:N}", To > From ? "rose" : "fell", From,
                 To);
}

std::string totals(const Reasons &Old, const Reasons &New) {
  std::string Cost =
      New.Measure == "points" ? "its cost" : "its cost in " + New.Measure.str();
  std::string Course = Old.cost() == New.cost()
                           ? "stayed at " + grouped(New.cost())
                           : went(Old.cost(), New.cost());
  if (Old.limit() == New.limit())
    return formatv("{0} {1} against the {2} of {3:N}", Cost, Course,
                   limitName(New), New.limit());
  return formatv("the {0} {1} and {2} {3}", limitName(New),
                 went(Old.limit(), New.limit()), Cost, Course);
}

std::string outcome(const Change &C) {
  const Site &Now = *C.Sites.New;
  if (!C.flipped())
    return "still " + nameOf(Now.Result).str();
  return Now.inlined() ? "now " + nameOf(Now.Result).str()
                       : "no longer inlined";
}

std::string standing(const Reasons &Why, bool WithPolicy) {
  return "\"" + briefly(Why) + "\"" +
         (WithPolicy ? " under the policy " + Why.Policy.str() : "");
}

} // namespace

std::vector<Change> changesIn(ArrayRef<Pair> Pairs) {
  std::vector<Change> Changes;
  for (const Pair &P : Pairs)
    if (Change C{P, movesOf(P)}; C.flipped() || !C.Moves.empty() ||
                                 P.Old->Why->Summary != P.New->Why->Summary)
      Changes.push_back(std::move(C));
  auto Rank = [](const Change &C) {
    int64_t Size = C.Moves.empty() ? std::abs(C.Sites.New->Why->cost())
                                   : C.Moves.front().size();
    return std::tuple(!C.flipped(), -Size, sourceOrder(*C.Sites.New));
  };
  sort(Changes,
       [&](const Change &A, const Change &B) { return Rank(A) < Rank(B); });
  return Changes;
}

Narrator::Narrator(const Matching &Calls) {
  for (const Site *S : Calls.Added)
    AddedCalls[originalOf(S->Callee->Symbol)].push_back(S);
  for (const Site *S : Calls.Removed)
    RemovedCalls[originalOf(S->Callee->Symbol)].push_back(S);
}

std::string Narrator::otherCall(const Change &C, bool Added) const {
  const Site &Ours = Added ? *C.Sites.New : *C.Sites.Old;
  const auto &Calls = Added ? AddedCalls : RemovedCalls;
  auto Found = Calls.find(originalOf(Ours.Callee->Symbol));
  if (Found == Calls.end())
    return "";
  // A copy that inlining made of a call is no new call.
  auto Other = find_if(Found->second, [&](const Site *S) {
    return S->In == Ours.In && !S->At->InlinedAt;
  });
  if (Other == Found->second.end())
    return "";
  const Site &S = **Other;
  bool SameCaller = S.Caller->Symbol == Ours.Caller->Symbol;
  return formatv(
      " when {0} ({1}) {2}", quoted(*S.Caller),
      shownPlace(S.At->File, S.At->Line),
      Added
          ? (SameCaller ? "gained another call of it" : "became a new caller")
          : (SameCaller ? "lost its other call of it" : "stopped calling it"));
}

std::string Narrator::cause(const Change &C, const Move &M) const {
  bool Worse = M.New > M.Old;
  std::string Credit;
  if (M.Name == nameOf(InitialEntry::LastCallBonus))
    Credit = "the " + grouped(M.size()) + " last-call bonus";
  else if (M.Name == nameOf(ByteEntry::Removal) && (!M.Old || !M.New))
    Credit =
        "the " + grouped(M.size()) + " bytes that removing the callee saves";
  if (!Credit.empty()) {
    std::string When = otherCall(C, Worse);
    if (When.empty() && M.Name == nameOf(InitialEntry::LastCallBonus))
      When = Worse ? ", which only a local function's one use earns, and only "
                     "if it is not cold"
                   : ", as the one use of a local function";
    return (Worse ? "it lost " : "it gained ") + Credit + When;
  }
  std::string Text =
      formatv("\"{0}\" in the {1} {2}", M.Name, M.Account, went(M.Old, M.New));
  return M.Name == nameOf(ByteEntry::OtherSites) ? Text + otherCall(C, Worse)
                                                 : Text;
}

std::string Narrator::sentence(const Change &C) const {
  const Site &Now = *C.Sites.New;
  const Reasons &Old = *C.Sites.Old->Why;
  const Reasons &New = *Now.Why;
  std::string Text =
      formatv("{0} is {1} into {2} ({3}): ", quoted(*Now.Callee), outcome(C),
              quoted(*Now.Caller), shownPlace(Now.At->File, Now.At->Line));
  if (C.Moves.empty() || Old.Summary != New.Summary) {
    bool Policies =
        Old.Policy != New.Policy && !Old.Policy.empty() && !New.Policy.empty();
    return Text + "the reason was " + standing(Old, Policies) +
           ", and is now " + standing(New, Policies) + ".";
  }
  SmallVector<std::string> Causes;
  if (Old.Policy != New.Policy)
    Causes.push_back(
        ("the policy went from " + Old.Policy + " to " + New.Policy).str());
  for (const Move &M : ArrayRef(C.Moves).take_front(MaxCauses))
    if (M.size() * MinorPart >= C.Moves.front().size())
      Causes.push_back(cause(C, M));
  return Text + totals(Old, New) + ", because " + join(Causes, ", and ") + ".";
}

} // namespace inlay
