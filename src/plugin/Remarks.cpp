#include "plugin/Remarks.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Analysis/InlineAdvisor.h"

using namespace llvm;
using ore::NV;

namespace inlay {
namespace {

std::string decimal(UInt128 N) {
  return toString(APInt(128, {uint64_t(N), uint64_t(N >> 64)}), 10,
                  /*Signed=*/false);
}

/// As in ": 40 body, -12 call".
std::string breakdown(const ByteLedger &Change) {
  std::string Text;
  for (auto [Name, Amount] : Change.lines())
    Text += ((Text.empty() ? ": " : ", ") + Twine(Amount.Value) + " " +
             nameOf(Name))
                .str();
  return Text;
}

SmallVector<NV> describe(const ByteFigures &F) {
  return {NV("(cost="),       NV("Cost", F.Change.total().Value),
          NV(", threshold="), NV("Threshold", F.Allowance.Value),
          NV(") in bytes"),   NV(breakdown(F.Change))};
}

/// Text and named values, in the pieces that a record stores.
SmallVector<NV> describe(const Verdict &V) {
  auto Absolute = [&](StringRef Reason) -> SmallVector<NV> {
    return {NV(V.shouldInline() ? "(cost=always)" : "(cost=never)"), NV(": "),
            NV("Reason", Reason)};
  };
  if (V.basisAs<Forced>())
    return Absolute("always inline attribute");
  if (const auto *No = V.basisAs<Forbidden>())
    return Absolute(stockWording(No->Reason, No->DespiteAlwaysInline));
  if (const auto *Order = V.basisAs<ByPlan>())
    return Absolute(("the plan says '" + nameOf(Order->What) + "' at " +
                     Order->File + ":" + Twine(Order->Line))
                        .str());
  if (const auto *Weighed = V.basisAs<ByCostBenefit>()) {
    SmallVector<NV> Parts =
        Absolute(V.shouldInline() ? "benefit over cost" : "cost over benefit");
    Parts.append(
        {NV(" (size cost="), NV("SizeCost", decimal(Weighed->Pair.Cost)),
         NV(", cycle savings="),
         NV("CycleSavings", decimal(Weighed->Pair.CycleSavings)), NV(")")});
    return Parts;
  }
  if (const auto *Sized = V.basisAs<ByBytes>()) {
    SmallVector<NV> Parts = describe(*Sized->Numbers);
    if (const auto &All = Sized->Together)
      Parts.append({NV("; all "), NV("Calls", All->Calls),
                    NV(" calls do not pay either, with "),
                    NV("Removal", All->Saving.Value),
                    NV(" saved by removing the callee")});
    return Parts;
  }
  if (const auto *Spent = V.basisAs<OverBudget>())
    return {NV("(cost="),
            NV("Cost", Spent->Over.Needed.Value),
            NV(", threshold="),
            NV("Threshold", Spent->Over.Limit.Value),
            NV(") in bytes: over the budget for "),
            NV("Budget", nameOf(Spent->Over.Name))};
  if (const auto *Head = V.basisAs<ByHead>()) {
    SmallVector<NV> Parts = describe(Head->Numbers);
    Parts.append({NV("; head only, and "), NV("RestPercent", Head->RestPercent),
                  NV("% of calls go on to the rest")});
    return Parts;
  }
  const Figures &F = *V.figures();
  return {NV("(cost="), NV("Cost", F.cost().Value), NV(", threshold="),
          NV("Threshold", F.threshold().Value), NV(")")};
}

void append(DiagnosticInfoOptimizationBase &Remark, const Verdict &V) {
  for (const NV &Part : describe(V))
    Remark.insert(Part);
}

void appendPlan(DiagnosticInfoOptimizationBase &Remark, const SplitPlan &Plan) {
  if (Plan.Sites.empty())
    Remark << "for calls in other files (";
  else
    Remark << "for " << NV("Sites", Plan.Sites.size())
           << (Plan.Sites.size() == 1 ? " call (gain=" : " calls (gain=")
           << NV("Gain", Plan.Gain.Value) << ", ";
  Remark << "cost=" << NV("Cost", Plan.Cost.Value)
         << ") in bytes: " << NV("RestBytes", Plan.Rests.Value) << " in "
         << NV("Regions", Plan.How.Regions.size())
         << (Plan.How.Regions.size() == 1 ? " region" : " regions")
         << (Plan.How.StartsOver ? ", left to the original" : ", outlined");
}

/// LLVM's cost analysis speaks for itself about what ended its walk, but only
/// where missed remarks are printed.
void remarkObstacle(OptimizationRemarkEmitter &ORE, CallBase &Call,
                    const Forbidden &No) {
  bool Stack = No.Reason == Obstacle::RecursiveCallerStack;
  bool Pattern = is_contained({Obstacle::Recursion, Obstacle::ReturnsTwice,
                               Obstacle::IndirectBranch, Obstacle::BranchFunnel,
                               Obstacle::LocalEscape, Obstacle::VarArgs,
                               Obstacle::DynamicAlloca},
                              No.Reason);
  if (No.DespiteAlwaysInline || !(Stack || Pattern) ||
      !Call.getContext().getDiagHandlerPtr()->isMissedOptRemarkEnabled(
          RemarkPass))
    return;
  ORE.emit(OptimizationRemarkMissed("inline-cost", "NeverInline", &Call)
           << NV("Callee", Call.getCalledOperand())
           << (Stack ? " is " : " has uninlinable pattern (")
           << NV("InlineResult", stockWording(No.Reason))
           << (Stack ? ". Cost" : ") and cost") << " is not fully computed");
}

} // namespace

std::string summarize(const Verdict &V) {
  std::string Text;
  for (const NV &Part : describe(V))
    Text += Part.Val;
  return Text;
}

void remarkInlined(OptimizationRemarkEmitter &ORE, const RemarkSite &Site,
                   const Verdict &V) {
  bool Unconditional = !V.basisAs<ByThreshold>() && !V.byteFigures();
  emitInlinedInto(
      ORE, Site.Location, Site.Block, Site.Callee, Site.Caller, Unconditional,
      [&](OptimizationRemark &Remark) { append(Remark << " with ", V); },
      Site.PassName);
}

void remarkRefused(OptimizationRemarkEmitter &ORE, CallBase &Call,
                   const Verdict &V) {
  if (const auto *No = V.basisAs<Forbidden>())
    remarkObstacle(ORE, Call, *No);
  bool IsDeferred = V.basisAs<Deferred>();
  bool TooCostly = V.basisAs<ByThreshold>() || V.basisAs<ByBytes>() ||
                   V.basisAs<OverBudget>();
  ORE.emit([&] {
    NV Callee("Callee", Call.getCalledOperand());
    NV Caller("Caller", Call.getCaller());
    if (IsDeferred)
      return OptimizationRemarkMissed(RemarkPass, "IncreaseCostInOtherContexts",
                                      &Call)
             << "Not inlining. Cost of inlining '" << Callee
             << "' increases the cost of inlining '" << Caller
             << "' in other contexts";
    if (V.basisAs<ByHead>())
      return OptimizationRemarkMissed(RemarkPass, "HeadIsBetter", &Call)
             << "'" << Callee << "' not inlined into '" << Caller
             << "' as a whole, because its head pays better";
    OptimizationRemarkMissed Remark(
        RemarkPass, TooCostly ? "TooCostly" : "NeverInline", &Call);
    Remark << "'" << Callee << "' not inlined into '" << Caller
           << (TooCostly ? "' because too costly to inline "
                         : "' because it should never be inlined ");
    append(Remark, V);
    return Remark;
  });
  setInlineRemark(Call, IsDeferred ? "deferred" : summarize(V));
}

void remarkSplit(const Function &F, const SplitPlan &Plan) {
  OptimizationRemark Remark(RemarkPass, "Split", &F);
  Remark << "'" << NV("Callee", &F) << "' split ";
  appendPlan(Remark, Plan);
  F.getContext().diagnose(Remark);
}

void remarkNotSplit(const Function &F, const SplitVerdict &V) {
  if (std::holds_alternative<std::monostate>(V))
    return;
  OptimizationRemarkMissed Remark(RemarkPass, "NotSplit", &F);
  Remark << "'" << NV("Callee", &F) << "' not split ";
  if (const auto *Reason = std::get_if<SplitObstacle>(&V))
    Remark << "because " << NV("Reason", describe(*Reason));
  else
    appendPlan(Remark, std::get<SplitPlan>(V));
  F.getContext().diagnose(Remark);
}

void remarkFailed(OptimizationRemarkEmitter &ORE, const RemarkSite &Site,
                  CallBase &Call, const Verdict &V, StringRef Reason) {
  ORE.emit([&] {
    return OptimizationRemarkMissed(Site.PassName, "NotInlined", Site.Location,
                                    Site.Block)
           << "'" << NV("Callee", &Site.Callee) << "' is not inlined into '"
           << NV("Caller", &Site.Caller) << "': " << NV("Reason", Reason);
  });
  setInlineRemark(Call, (Reason + "; " + summarize(V)).str());
}

} // namespace inlay
