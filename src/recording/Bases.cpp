#include "recording/Bases.h"
#include "record/Paths.h"
#include "recording/Allowance.h"
#include "recording/Breakdown.h"
#include "recording/Culprits.h"
#include "recording/Heads.h"
#include "llvm/ADT/StringExtras.h"
#include <cmath>

using namespace llvm;

namespace inlay {
namespace {

using record::Account;
using record::Role;

template <typename Entry, typename Unit>
Account accountOf(StringRef Name, Role Part, const Ledger<Entry, Unit> &From) {
  Account A{Name, Part};
  for (auto [Which, Amount] : From.lines())
    A.Entries.push_back({nameOf(Which), Amount.Value});
  return A;
}

/// What a budget counts. Goes before "would come to 100 bytes".
StringRef meaningOf(Budget Name) {
  switch (Name) {
  case Budget::CallerGrowth:
    return "what inlining has added to the caller";
  case Budget::ModuleGrowth:
    return "what this round has added to the module";
  case Budget::Cycle:
    return "the copies of recursive functions in the caller";
  case Budget::CallGraph:
    return "the call graph that LLVM has to make anew for each caller on the "
           "cycle";
  case Budget::Rework:
    return "the body, counted again for each level that its parts have moved "
           "up,";
  case Budget::StackFrame:
    return "the caller's stack frame, which -finline-max-stacksize limits,";
  case Budget::RecursiveFrame:
    return "the stack that is added to each level of the recursion";
  case Budget::FastPath:
    return "the caller is small enough to be inlined itself, and this seldom "
           "run code in it";
  }
  llvm_unreachable("every budget has a meaning");
}

class Describer {
public:
  Describer(const Hearing &Case, bool Inline, Recorder &Into)
      : Case(Case), Inline(Inline), Into(Into) {}

  void operator()(const Forced &) {
    Why.Basis = "forced";
    Why.Summary = "always_inline";
  }

  void operator()(const Forbidden &No) {
    Why = reasonsAgainst(Case.Call, No.Reason, Case.Shared, Into);
  }

  void operator()(const ByThreshold &B) {
    Why.Basis = "threshold";
    addLedgers(*B.Numbers);
  }

  void operator()(const ByCostBenefit &B) {
    Why.Basis = "cost-benefit";
    Why.Summary = Inline ? "hot, and the saved cycles outweigh the size"
                         : "hot, but the size outweighs the saved cycles";
    addLedgers(B.Numbers);
    addFigure("size cost", B.Pair.Cost);
    addFigure("cycle savings", B.Pair.CycleSavings);
  }

  void operator()(const Deferred &B) {
    Why.Basis = "deferred";
    Why.Summary = "it would keep its caller from being inlined";
    addLedgers(B.Numbers);
    addFigure("cost of the caller at its own calls", B.OuterCost);
  }

  void operator()(const ByBytes &B) {
    Why.Basis = "bytes";
    if (B.Together)
      Why.Notes.push_back(
          {"other sites",
           Into.keep("inlining all " + Twine(B.Together->Calls) +
                     " calls does not pay either, though removing the callee "
                     "would save " +
                     Twine(B.Together->Saving.Value) + " bytes")});
    addWhole(*B.Numbers);
    if (callsRest(Case.Call) && !continuesHead(Case.Call))
      Why.Notes.push_back({"allowance", "the call was left out of a fast path, "
                                        "so its cycles buy nothing"});
  }

  void operator()(const OverBudget &B) {
    Why.Basis = "budget";
    Why.Summary = Into.keep("over the budget for " + nameOf(B.Over.Name));
    Why.Notes.push_back(
        {"budget",
         Into.keep(meaningOf(B.Over.Name) + " would come to " +
                   Twine(B.Over.Needed.Value) + " bytes, and the limit is " +
                   Twine(B.Over.Limit.Value))});
    addWhole(B.Numbers);
    addFigure("bytes against the budget", B.Over.Needed);
    addFigure("bytes in the budget", B.Over.Limit);
  }

  void operator()(const ByHead &B) {
    Why.Basis = "head";
    Bytes Body = B.Numbers.Change[ByteEntry::Body];
    if (Inline) {
      IsPartial = true;
      addLedgers(B.Numbers, breakDown(Case, Body, Into));
    } else {
      Why.Summary = "left for a split, since its head pays better";
      addLedgers(B.Numbers, undivided("the head", Body));
    }
    addHead(Why, Case.callee(), B.Lines, B.RestPercent, Into);
  }

  void operator()(const ByPlan &B) {
    if (B.Head)
      (*this)(*B.Head);
    else if (B.Numbers)
      addWhole(*B.Numbers);
    Why.Basis = "plan";
    Why.Summary = Into.keep("the plan says `" + nameOf(B.What) + "`");
    Why.Notes.push_back({"plan", "this line of the plan decides",
                         Into.keep(record::absolutePath(B.File)), B.Line});
  }

  record::Reasons Why;
  bool IsPartial = false;

private:
  template <typename Unit> void addFigure(StringRef Name, Quantity<Unit> Q) {
    Why.Figures.push_back({Name, Into.keep(Twine(Q.Value))});
  }

  void addFigure(StringRef Name, UInt128 N) {
    APInt Wide(128, {uint64_t(N), uint64_t(N >> 64)});
    Why.Figures.push_back({Name, Into.keep(toString(Wide, 10, false))});
  }

  void addLedgers(const Figures &F) {
    Why.Measure = "points";
    Breakdown Body = breakDown(Case, F.Body.total(), Into);
    Why.Accounts = {
        accountOf(record::names::InitialCost, Role::Cost, F.Initial),
        accountOf(record::names::Body, Role::Cost, F.Body), Body.Lines,
        accountOf("threshold", Role::Limit, F.Threshold), Body.Counters};
  }

  void addLedgers(const ByteFigures &F, const Breakdown &Body) {
    Why.Measure = "bytes";
    ByteLedger Around = F.Change;
    Around.add(ByteEntry::Body, -F.Change[ByteEntry::Body]);
    Tariff Prices = Case.scales().Values.tariffAt(Case.Call);
    Why.Accounts = {accountOf(record::names::InitialCost, Role::Cost, Around),
                    Body.Kinds, Body.Lines, allowanceOf(F, Prices),
                    Body.Counters};
    addFigure("cycles saved by each call", F.Saved);
    if (!Prices.buysSpeed())
      return;
    if (F.CallerFrame != Cycles{})
      addFigure("cycles added to the caller's frame", F.CallerFrame);
    Why.Figures.push_back(
        {"heat in percent of an ordinary site",
         Into.keep(Twine(std::llround(std::min(100 * F.Often.Weight, 1e18))))});
  }

  /// For a call that takes all that its callee holds by now, or nothing.
  void addWhole(const ByteFigures &F) {
    Breakdown Body = breakDown(Case, F.Change[ByteEntry::Body], Into);
    addLedgers(F, Body);
    IsPartial = !Body.RestCalls.empty();
    if (IsPartial)
      addEarlierSplit(Why, Case, Body.RestCalls, Into);
    else if (!Inline)
      addDeclinedSplit(Why, Case, Into);
  }

  const Hearing &Case;
  const bool Inline;
  Recorder &Into;
};

} // namespace

Testimony describeBasis(const Hearing &Case, const Verdict &V, Recorder &Into) {
  Describer Describe(Case, V.shouldInline(), Into);
  std::visit(Describe, V.basis());
  if (continuesHead(Case.Call)) {
    Describe.Why.Basis = record::names::Rest;
    Describe.Why.Summary = V.shouldInline()
                               ? "its rest is smaller when merged back"
                               : "the rest of a partial inline stays a call";
  }
  Describe.Why.Policy = nameOf(policyFor(Case.caller(), Case.Judges.chosen()));
  return {!V.shouldInline()    ? record::Decision::NotInlined
          : Describe.IsPartial ? record::Decision::PartlyInlined
                               : record::Decision::Inlined,
          std::move(Describe.Why)};
}

} // namespace inlay
