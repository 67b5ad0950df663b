#include "recording/Breakdown.h"
#include "analysis/Growth.h"
#include "analysis/Locations.h"
#include "cost/BytePrices.h"
#include "recording/Heads.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/DebugInfoMetadata.h"

using namespace llvm;

namespace inlay {
namespace {

using record::Account;
using record::Role;

constexpr size_t DearestLines = 5;
constexpr StringLiteral LinesName = "body by line";
constexpr StringLiteral CountersName = "counters";

/// Sums amounts by the callee's own lines. Code that was inlined into the
/// callee counts for the line of its call.
class LineTally {
public:
  void add(const Instruction &I, int64_t Amount) {
    const DILocation *At = I.getDebugLoc();
    if (!Amount || !At)
      return;
    if (At->getInlinedAt() && At->getInlinedAt() != LastCall) {
      LastCall = At->getInlinedAt();
      LastOutermost = outermost(At);
    }
    At = At->getInlinedAt() ? LastOutermost : At;
    if (At->getLine())
      Amounts[{At->getFile(), At->getLine()}] += Amount;
  }

  Account finish(int64_t Total, Recorder &Into) {
    Account Result{LinesName, Role::Lines};
    while (Result.Entries.size() < DearestLines && !Amounts.empty()) {
      auto &[Where, Amount] = *max_element(Amounts, less_second());
      if (Amount <= 0)
        break;
      Result.Entries.push_back(
          {Into.pathOf(Where.first), std::exchange(Amount, 0), Where.second});
    }
    if (!Result.Entries.empty())
      Result.balance("other lines", Total);
    return Result;
  }

private:
  SmallMapVector<std::pair<const DIFile *, unsigned>, int64_t, 16> Amounts;
  const DILocation *LastCall = nullptr;
  const DILocation *LastOutermost = nullptr;
};

Account countersOf(const Hearing &Case, const Outcome &Walked) {
  Arguments Args =
      readArguments(Case.Call, Case.callee(), Case.Call.getDataLayout());
  auto Count = [&](auto Holds) { return int64_t(count_if(Args, Holds)); };
  return {
      CountersName,
      Role::Counters,
      {{"constant arguments", Count([](const Known &K) {
          return isa_and_present<Constant>(K.Equals);
        })},
       {"constant-offset pointer arguments",
        Count([](const Known &K) { return K.hasAddress(); })},
       {"alloca arguments",
        Count([](const Known &K) { return K.Slot != Known::None; })},
       {"folded pointer comparisons", Walked.FoldedAddressComparisons},
       {"folded pointer differences", Walked.FoldedAddressDifferences},
       {"instructions seen", Walked.Seen},
       {"instructions simplified", Walked.Seen - Walked.Kept},
       {"SROA savings kept", Walked.Promotions - Walked.LostPromotions},
       {"SROA savings lost", Walked.LostPromotions},
       {"loads eliminated", Walked.RepeatedLoads - Walked.LostRepeatedLoads},
       {"contains noduplicate", Walked.CallsNoDuplicate}}};
}

/// Parts.def lists each kind's parts together.
struct Kind {
  Part First;
  StringLiteral Name;
};
constexpr Kind Kinds[] = {
    {Part::Arithmetic, "operations"},
    {Part::Branch, "branches and switches"},
    {Part::Load, "memory accesses"},
    {Part::SmallConstant, "constants and addresses"},
    {Part::Call, "calls"},
    {Part::Invoke, "exception handling"},
    {Part::Function, "frame"},
    {Part::PromotedAccess, "accesses that mostly vanish"}};

/// Prices running totals, so that rounding loses nothing.
Account kindsOf(const Parts &Body, Family Target) {
  Account Result{record::names::Body, Role::Cost};
  Parts SoFar;
  for (auto [Index, K] : enumerate(Kinds)) {
    size_t End = Index + 1 < std::size(Kinds) ? size_t(Kinds[Index + 1].First)
                                              : PartNames.size();
    for (auto P = size_t(K.First); P < End; ++P)
      SoFar.add(Part(P), Body[Part(P)]);
    Result.balance(K.Name, bytesOf(SoFar, Target).Value);
  }
  return Result;
}

Breakdown walk(const Hearing &Case, Points Body, Recorder &Into) {
  LineTally Lines;
  Outcome Walked;
  ClassicSite(Case.Call, Case.callee(), Case.Judges.classic().settings(),
              Case.Shared.Freqs, Case.Shared.FAM)
      .decide(Detail::Figures, [&](const Progress &P) {
        Lines.add(*P.Last.Inst, P.CostChange.Value);
        if (P.SoFar.Complete)
          Walked = P.SoFar;
      });
  return {Lines.finish(Body.Value, Into), countersOf(Case, Walked)};
}

Breakdown walk(const Hearing &Case, Bytes Body, Recorder &Into) {
  CalleeFacts &Callee = Case.Shared.factsOf(Case.callee());
  Family Target = Callee.machine().Like;
  LineTally Lines;
  Bytes Before;
  SmallVector<BasicBlock *, 0> RestCalls;
  Growth G = *growthAt(Case.Call, Callee, Case.Shared.Freqs, Case.Shared.FAM,
                       nullptr, Case.Cuts, [&](Step S, const Parts &SoFar) {
                         if (S.Result != Fate::Kept && S.Result != Fate::Free)
                           return;
                         if (callsOwnRest(*S.Inst))
                           RestCalls.push_back(S.Inst->getParent());
                         Bytes After = bytesOf(SoFar, Target);
                         Lines.add(*S.Inst, (After - Before).Value);
                         Before = After;
                       });
  Account ByKind = kindsOf(G.Body, Target);
  ByKind.balance("other code", Body.Value);
  return {Lines.finish(Body.Value, Into), countersOf(Case, G.Walked), ByKind,
          RestCalls};
}

template <typename Unit>
Breakdown recallOrWalk(const Hearing &Case, Unit Body, Recorder &Into) {
  Arguments Args =
      readArguments(Case.Call, Case.callee(), Case.Call.getDataLayout());
  // A function that takes in its own body changes without notice.
  if (Case.Cuts || &Case.caller() == &Case.callee() || !outliveTheirSite(Args))
    return walk(Case, Body, Into);
  hash_code Key = hash_combine(Body.Value, std::is_same_v<Unit, Bytes>);
  for (const Known &K : Args)
    Key = hash_combine(Key, K.Equals, K.Offset, K.Object, K.Slot, K.NonNull);
  auto [Found, IsNew] =
      Case.Shared.FAM.getResult<BreakdownAnalysis>(Case.callee())
          .try_emplace(Key);
  if (IsNew)
    Found->second = walk(Case, Body, Into);
  return Found->second;
}

} // namespace

Breakdown breakDown(const Hearing &Case, Points Body, Recorder &Into) {
  return recallOrWalk(Case, Body, Into);
}

Breakdown breakDown(const Hearing &Case, Bytes Body, Recorder &Into) {
  return recallOrWalk(Case, Body, Into);
}

Breakdown undivided(StringRef Name, Bytes Body) {
  return {{LinesName, Role::Lines},
          {CountersName, Role::Counters},
          {record::names::Body, Role::Cost, {{Name, Body.Value}}}};
}

} // namespace inlay
