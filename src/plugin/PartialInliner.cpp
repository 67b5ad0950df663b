#include "plugin/PartialInliner.h"
#include "plugin/Advisor.h"
#include "plugin/Remarks.h"
#include "recording/Heads.h"
#include "split/Outline.h"
#include "steering/Steering.h"
#include "llvm/Analysis/AliasAnalysis.h"
#include "llvm/Analysis/AssumptionCache.h"
#include "llvm/Analysis/BlockFrequencyInfo.h"
#include "llvm/Analysis/GlobalsModRef.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace llvm;

namespace inlay {
namespace {

SmallVector<CallBase *, 8> callsOf(Function &Callee) {
  SmallVector<CallBase *, 8> Calls;
  for (Use &U : Callee.uses())
    if (auto *Call = dyn_cast<CallBase>(U.getUser());
        Call && Call->isCallee(&U) && Call->getCalledFunction() &&
        !callsRest(*Call))
      Calls.push_back(Call);
  return Calls;
}

class Splitter {
public:
  Splitter(Module &M, Advisor &Judge)
      : Judge(Judge), Shared(Judge.analyses()), FAM(Shared.FAM),
        Weights(Judge.policies().scales(M)) {}

  void splitForItsCalls(Function &F) {
    if (Stale.erase(&F))
      refresh(F);
    SplitVerdict V = Judge.steering() ? Judge.steering()->splitOf(F, callsOf(F),
                                                                  Weights.Heads)
                                      : Weights.Heads.plan(F, callsOf(F));
    SplitWitness Record(F, V, Shared, Judge.policies());
    if (auto *Plan = std::get_if<SplitPlan>(&V); Plan && Plan->pays())
      carryOut(F, *Plan, &Record);
    else if (Judge.makesRemarks())
      remarkNotSplit(F, V);
  }

  void splitForOtherFiles(Function &F) {
    if (std::optional<SplitPlan> Plan = Weights.Heads.planForOtherFiles(F))
      carryOut(F, *Plan);
  }

  /// Returns whether anything has changed.
  bool finish() {
    for (Function *F : Stale)
      refresh(*F);
    Shared.finishPass();
    return Changed;
  }

private:
  bool fitsBudgets(const HeadSite &Site) const {
    return Site.Order
               ? !Weights.Limits.checkSafety(*Site.Call, Site.Why.Numbers)
               : !Weights.Limits.check(*Site.Call, Site.Why.Numbers);
  }

  /// This also tells the second round to simplify \p F.
  void refresh(Function &F) {
    Shared.Freqs.keep(F);
    FAM.invalidate(F, PreservedAnalyses::none());
  }

  void carryOut(Function &F, SplitPlan &Plan, SplitWitness *Record = nullptr) {
    Changed = true;
    if (Judge.makesRemarks())
      remarkSplit(F, Plan);
    Function *Head = Plan.How.StartsOver ? copyHead(F, Plan.How) : &F;
    if (Head == &F)
      outlineRests(F, Plan);
    for (auto [Index, Site] : enumerate(Plan.Sites))
      if (fitsBudgets(Site) && inlineHead(*Site.Call, *Head, Site.verdict()) &&
          Record)
        Record->inlined(Index);
    if (Head != &F) {
      Shared.Freqs.keep(*Head);
      FAM.clear(*Head, Head->getName());
      Head->eraseFromParent();
    }
  }

  void outlineRests(Function &F, SplitPlan &Plan) {
    SmallVector<CallBase **, 2> Own;
    for (HeadSite &Site : Plan.Sites)
      if (Site.Call->getFunction() == &F)
        Own.push_back(&Site.Call);
    SmallVector<Function *, 1> Rests = outline(F, Plan.How, Own);
    refresh(F);
    for (auto [Rest, R] : zip(Rests, Plan.How.Regions)) {
      Weights.Values.adopt(*Rest, F, R.Share);
      Weights.Limits.adopt(*Rest, F);
    }
  }

  bool inlineHead(CallBase &Call, Function &Head, const Verdict &V) {
    Function &Caller = *Call.getFunction();
    Function &Callee = *Call.getCalledFunction();
    std::unique_ptr<InlineAdvice> Advice = Judge.adviceFrom(Call, V);
    auto Assumptions = [&](Function &F) -> AssumptionCache & {
      return FAM.getResult<AssumptionAnalysis>(F);
    };
    // Inlining keeps the caller's frequencies up to date, so a caller with many
    // sites is analysed only once.
    InlineFunctionInfo Info(Assumptions, Shared.Freqs.summary(Caller),
                            &FAM.getResult<BlockFrequencyAnalysis>(Caller),
                            &FAM.getResult<BlockFrequencyAnalysis>(Head));
    Call.setCalledFunction(&Head);
    InlineResult Done = InlineFunction(Call, Info, /*MergeAttributes=*/true,
                                       &FAM.getResult<AAManager>(Head));
    if (Done.isSuccess()) {
      Stale.insert(&Caller);
      Advice->recordInlining();
    } else {
      Call.setCalledFunction(&Callee);
      Advice->recordUnsuccessfulInlining(Done);
    }
    return Done.isSuccess();
  }

  Advisor &Judge;
  Analyses &Shared;
  FunctionAnalysisManager &FAM;
  Scales &Weights;
  /// Callers whose analyses, but for their frequencies, are out of date.
  SmallPtrSet<Function *, 16> Stale;
  bool Changed = false;
};

} // namespace

PreservedAnalyses PartialInlinerPass::run(Module &M,
                                          ModuleAnalysisManager &MAM) const {
  InlineAdvisor *Any = MAM.getResult<InlineAdvisorAnalysis>(M).getAdvisor();
  Advisor *Judge = Any ? Advisor::from(*Any) : nullptr;
  if (!Judge)
    return PreservedAnalyses::all();
  Splitter Worker(M, *Judge);
  for (const Component &C : componentsOf(M, Judge->analyses().FAM))
    for (Function *F : C.Members)
      if (Whom == Audience::ThisModule)
        Worker.splitForItsCalls(*F);
      else
        Worker.splitForOtherFiles(*F);
  if (!Worker.finish())
    return PreservedAnalyses::all();
  PreservedAnalyses Kept;
  Kept.preserveSet<AllAnalysesOn<Function>>();
  Kept.preserve<FunctionAnalysisManagerModuleProxy>();
  // It holds on to what it knows of functions that have changed.
  Kept.abandon<GlobalsAA>();
  return Kept;
}

} // namespace inlay
