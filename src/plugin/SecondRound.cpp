#include "plugin/SecondRound.h"
#include "plugin/PartialInliner.h"
#include "steering/Pipeline.h"
#include "support/Compat.h"
#include "llvm/Transforms/IPO/GlobalDCE.h"
#include "llvm/Transforms/IPO/Inliner.h"
#include "llvm/Transforms/InstCombine/InstCombine.h"
#include "llvm/Transforms/Scalar/EarlyCSE.h"
#include "llvm/Transforms/Scalar/JumpThreading.h"
#include "llvm/Transforms/Scalar/SROA.h"
#include "llvm/Transforms/Scalar/SimplifyCFG.h"

using namespace llvm;

namespace inlay {
namespace {

/// Enough to fold a body into its new place. LLVM's whole simplification gives
/// the same code here, and takes much longer.
FunctionPassManager cleanUp() {
  FunctionPassManager Passes;
  Passes.addPass(SROAPass(SROAOptions::ModifyCFG));
  Passes.addPass(EarlyCSEPass(/*UseMemorySSA=*/true));
  Passes.addPass(JumpThreadingPass());
  Passes.addPass(
      SimplifyCFGPass(SimplifyCFGOptions().convertSwitchRangeToICmp(true)));
  Passes.addPass(InstCombinePass());
  return Passes;
}

/// A plan can choose the policy, but only once the module is known.
struct UnlessClassicPass : PassInfoMixin<UnlessClassicPass> {
  PreservedAnalyses run(Module &M, ModuleAnalysisManager &MAM) {
    const Steering *Helm = steeringOf(
        M, MAM.getResult<FunctionAnalysisManagerModuleProxy>(M).getManager(),
        Phase);
    return Helm && (Helm->policy() != PolicyName::Classic ||
                    Helm->needsSecondRound())
               ? Passes.run(M, MAM)
               : PreservedAnalyses::all();
  }

  ModulePassManager Passes;
  ThinOrFullLTOPhase Phase;
};

ModulePassManager secondRound(OptimizationLevel Level, ThinOrFullLTOPhase Phase,
                              const Options &Chosen) {
  ModulePassManager Passes;
  using Unchanged = ShouldNotRunFunctionPassesAnalysis;
  using Audience = PartialInlinerPass::Audience;
  const bool Splits = Chosen.Partial != Splitting::Off;
  // The level decides only how eager `speed` is.
  ModuleInlinerWrapperPass Inliner(getInlineParams(Level.getSpeedupLevel(), 0),
                                   /*MandatoryFirst=*/false,
                                   {Phase, SecondRound});
  Inliner.addModulePass(createModuleToFunctionPassAdaptor(
      RequireAnalysisPass<Unchanged, Function>()));
  if (Splits)
    Inliner.addModulePass(PartialInlinerPass(Audience::ThisModule));
  Inliner.getPM().addPass(createCGSCCToFunctionPassAdaptor(
      cleanUp(),
      /*EagerlyInvalidate=*/true, /*NoRerun=*/true));
  if (Splits && Phase == ThinOrFullLTOPhase::ThinLTOPreLink)
    Inliner.addLateModulePass(PartialInlinerPass(Audience::OtherFiles));
  Inliner.addLateModulePass(
      createModuleToFunctionPassAdaptor(InvalidateAnalysisPass<Unchanged>()));

  // Calls from dead functions must not count. Other pipelines have just removed
  // those.
  if (Phase == ThinOrFullLTOPhase::FullLTOPostLink)
    Passes.addPass(GlobalDCEPass());
  Passes.addPass(std::move(Inliner));
  Passes.addPass(GlobalDCEPass());
  return Passes;
}

void addSecondRound(ModulePassManager &Passes, OptimizationLevel Level,
                    ThinOrFullLTOPhase Phase, const Options &Chosen) {
  // Full LTO has both rounds ahead of it, with more to go by.
  if (Phase == ThinOrFullLTOPhase::FullLTOPreLink)
    return;
  if (!Chosen.Plan.empty())
    Passes.addPass(
        UnlessClassicPass{{}, secondRound(Level, Phase, Chosen), Phase});
  else if (Chosen.Policy != PolicyName::Classic)
    Passes.addPass(secondRound(Level, Phase, Chosen));
}

} // namespace

bool precedesSecondRound(InlineContext Context) {
  return Context.LTOPhase != ThinOrFullLTOPhase::FullLTOPostLink &&
         (Context.Pass == InlinePass::CGSCCInliner ||
          Context.Pass == InlinePass::ModuleInliner);
}

void installSecondRound(PassBuilder &Builder, Options (*Chosen)()) {
  compat::atOptimizerEarly(Builder, [Chosen](ModulePassManager &Passes,
                                             OptimizationLevel Level,
                                             ThinOrFullLTOPhase Phase) {
    if (Level != OptimizationLevel::O0)
      addSecondRound(Passes, Level, Phase, Chosen());
  });
  // Full LTO has no hook that is followed by enough clean-up, so there the
  // extra round comes first.
  Builder.registerFullLinkTimeOptimizationEarlyEPCallback(
      [Chosen](ModulePassManager &Passes, OptimizationLevel Level) {
        if (Level.getSpeedupLevel() >= 2)
          addSecondRound(Passes, Level, ThinOrFullLTOPhase::FullLTOPostLink,
                         Chosen());
      });
}

} // namespace inlay
