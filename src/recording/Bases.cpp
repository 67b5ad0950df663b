#include "recording/Bases.h"
#include "recording/Breakdown.h"
#include "recording/Culprits.h"
#include "llvm/ADT/StringExtras.h"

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
    addLedgers(*B.Numbers);
  }

  void operator()(const OverBudget &B) {
    Why.Basis = "budget";
    addLedgers(B.Numbers);
  }

  void operator()(const ByHead &B) {
    Why.Basis = "head";
    addLedgers(B.Numbers);
  }

  record::Reasons Why;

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

  void addLedgers(const ByteFigures &F) {
    Why.Measure = "bytes";
    Breakdown Body = breakDown(Case, F.Change[ByteEntry::Body], Into);
    ByteLedger Around = F.Change;
    Around.add(ByteEntry::Body, -F.Change[ByteEntry::Body]);
    Why.Accounts = {
        accountOf(record::names::InitialCost, Role::Cost, Around), Body.Kinds,
        Body.Lines,
        Account{"allowance",
                Role::Limit,
                {{"what the saved cycles are worth", F.Allowance.Value}}},
        Body.Counters};
    addFigure("cycles saved by each call", F.Saved);
  }

  const Hearing &Case;
  const bool Inline;
  Recorder &Into;
};

} // namespace

record::Decision decisionOf(const Verdict &V) {
  return V.shouldInline() ? record::Decision::Inlined
                          : record::Decision::NotInlined;
}

record::Reasons reasonsFor(const Hearing &Case, const Verdict &V,
                           Recorder &Into) {
  Describer Describe(Case, V.shouldInline(), Into);
  std::visit(Describe, V.basis());
  Describe.Why.Policy = nameOf(policyFor(Case.caller(), Case.Judges.chosen()));
  return std::move(Describe.Why);
}

} // namespace inlay
