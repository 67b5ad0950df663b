#include "plugin/SecondRound.h"
#include "policy/Policies.h"
#include "llvm/Transforms/IPO/GlobalDCE.h"
#include "llvm/Transforms/IPO/Inliner.h"

using namespace llvm;

namespace inlay {
namespace {

ModuleInlinerWrapperPass inlineAndSimplify(FunctionPassManager Simplify,
                                           ThinOrFullLTOPhase Phase) {
  using Unchanged = ShouldNotRunFunctionPassesAnalysis;
  ModuleInlinerWrapperPass Inliner(getInlineParams(), /*MandatoryFirst=*/false,
                                   {Phase, SecondRound});
  Inliner.addModulePass(createModuleToFunctionPassAdaptor(
      RequireAnalysisPass<Unchanged, Function>()));
  Inliner.getPM().addPass(createCGSCCToFunctionPassAdaptor(
      std::move(Simplify), /*EagerlyInvalidate=*/true, /*NoRerun=*/true));
  Inliner.addLateModulePass(
      createModuleToFunctionPassAdaptor(InvalidateAnalysisPass<Unchanged>()));
  return Inliner;
}

/// Leaves a module alone if none of its functions gets a second round.
class SecondRoundPass : public PassInfoMixin<SecondRoundPass> {
public:
  SecondRoundPass(PassBuilder &Builder, OptimizationLevel Level,
                  ThinOrFullLTOPhase Phase, PolicyName Chosen)
      : Chosen(Chosen) {
    // Calls from dead functions must not count. Other pipelines have just
    // removed those.
    if (Phase == ThinOrFullLTOPhase::FullLTOPostLink)
      Passes.addPass(GlobalDCEPass());
    Passes.addPass(inlineAndSimplify(
        Builder.buildFunctionSimplificationPipeline(Level, Phase), Phase));
    Passes.addPass(GlobalDCEPass());
  }

  PreservedAnalyses run(Module &M, ModuleAnalysisManager &MAM) {
    if (none_of(M, [&](const Function &F) {
          return !F.empty() && getsSecondRound(F, Chosen);
        }))
      return PreservedAnalyses::all();
    return Passes.run(M, MAM);
  }

private:
  PolicyName Chosen;
  ModulePassManager Passes;
};

} // namespace

bool getsSecondRound(const Function &Caller, PolicyName Chosen) {
  return policyFor(Caller, Chosen) != PolicyName::Classic;
}

void installSecondRound(PassBuilder &Builder, PolicyName (*Chosen)()) {
  Builder.registerOptimizerEarlyEPCallback(
      [&Builder, Chosen](ModulePassManager &Passes, OptimizationLevel Level,
                         ThinOrFullLTOPhase Phase) {
        if (Level != OptimizationLevel::O0)
          Passes.addPass(SecondRoundPass(Builder, Level, Phase, Chosen()));
      });
  // Full LTO has no hook that is followed by enough clean-up, so there the
  // extra round comes first. The level is not known here, and -Oz's passes are
  // the ones that never add code.
  Builder.registerFullLinkTimeOptimizationEarlyEPCallback(
      [&Builder, Chosen](ModulePassManager &Passes, OptimizationLevel Level) {
        if (Level.getSpeedupLevel() >= 2)
          Passes.addPass(SecondRoundPass(Builder, OptimizationLevel::Oz,
                                         ThinOrFullLTOPhase::FullLTOPostLink,
                                         Chosen()));
      });
}

} // namespace inlay
