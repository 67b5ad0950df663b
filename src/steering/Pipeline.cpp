#include "steering/Pipeline.h"
#include "support/Compat.h"
#include "trial/Trial.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Passes/PassBuilder.h"

using namespace llvm;

namespace inlay {
namespace {

/// What lasts for one pipeline.
struct State {
  explicit State(const Options &Chosen)
      : Tuning(Chosen.Trial.empty() ? nullptr
                                    : std::make_unique<Trial>(Chosen.Trial)),
        Helm(Chosen, Tuning.get()) {}

  std::unique_ptr<Trial> Tuning;
  Steering Helm;
};

/// An advisor's factory can carry no state, so the plan comes this way.
struct SteeringAnalysis : AnalysisInfoMixin<SteeringAnalysis> {
  struct Result {
    Steering *Helm;
  };
  Result run(Function &, FunctionAnalysisManager &) {
    return {Shared ? &Shared->Helm : nullptr};
  }

  std::shared_ptr<State> Shared;
  static inline AnalysisKey Key;
};

struct FinishSteeringPass : PassInfoMixin<FinishSteeringPass> {
  static bool isRequired() { return true; }
  PreservedAnalyses run(Module &M, ModuleAnalysisManager &) {
    Helm.finish(M);
    return PreservedAnalyses::all();
  }

  Steering &Helm;
};

struct FinishTrialPass : PassInfoMixin<FinishTrialPass> {
  static bool isRequired() { return true; }
  PreservedAnalyses run(Module &M, ModuleAnalysisManager &) {
    Shared.Helm.begin(M, Phase);
    return Shared.Tuning->finish(M) ? PreservedAnalyses::none()
                                    : PreservedAnalyses::all();
  }

  State &Shared;
  ThinOrFullLTOPhase Phase;
};

const Function *functionIn(const Any &IR) {
  if (const auto *const *L = any_cast<const Loop *>(&IR))
    return (*L)->getHeader()->getParent();
  const auto *const *F = any_cast<const Function *>(&IR);
  return F ? *F : nullptr;
}

void watchPasses(PassInstrumentationCallbacks &Passes, Steering &Helm) {
  static constexpr StringLiteral Rewriter = "DeadArgumentEliminationPass";
  static constexpr auto ModuleIn = [](const Any &IR) -> Module & {
    return *const_cast<Module *>(any_cast<const Module *>(IR));
  };
  Passes.registerBeforeNonSkippedPassCallback(
      [&Helm](StringRef Pass, const Any &IR) {
        if (Pass == Rewriter)
          Helm.names().shelter(ModuleIn(IR));
        else if (Pass == "AlwaysInlinerPass")
          Helm.noteForced(ModuleIn(IR));
      });
  Passes.registerAfterPassCallback(
      [&Helm](StringRef Pass, const Any &IR, const PreservedAnalyses &) {
        if (Pass == Rewriter)
          Helm.names().recover(ModuleIn(IR));
      });
}

} // namespace

void installSteering(PassBuilder &Builder, const Options &Chosen) {
  if (Chosen.Plan.empty() && Chosen.Trial.empty())
    return;
  auto Shared = std::make_shared<State>(Chosen);
  Builder.registerAnalysisRegistrationCallback(
      [Shared](FunctionAnalysisManager &FAM) {
        FAM.registerPass([&] { return SteeringAnalysis{{}, Shared}; });
      });
  compat::atOptimizerEarly(Builder, [Shared](ModulePassManager &Passes,
                                             OptimizationLevel,
                                             ThinOrFullLTOPhase) {
    Passes.addPass(FinishSteeringPass{{}, Shared->Helm});
  });
  Builder.registerFullLinkTimeOptimizationLastEPCallback(
      [Shared](ModulePassManager &Passes, OptimizationLevel) {
        Passes.addPass(FinishSteeringPass{{}, Shared->Helm});
        if (Shared->Tuning)
          Passes.addPass(FinishTrialPass{
              {}, *Shared, ThinOrFullLTOPhase::FullLTOPostLink});
      });
  PassInstrumentationCallbacks *Watched =
      Builder.getPassInstrumentationCallbacks();
  if (Watched)
    watchPasses(*Watched, Shared->Helm);
  if (!Shared->Tuning)
    return;
  compat::atOptimizerLast(Builder,
                          [Shared](ModulePassManager &Passes, OptimizationLevel,
                                   ThinOrFullLTOPhase Phase) {
                            Passes.addPass(FinishTrialPass{{}, *Shared, Phase});
                          });
  if (Watched)
    Watched->registerShouldRunOptionalPassCallback(
        [Shared](StringRef, const Any &IR) {
          const Function *F = functionIn(IR);
          return !F || Shared->Tuning->covers(*F);
        });
}

Steering *steeringOf(Module &M, FunctionAnalysisManager &FAM,
                     ThinOrFullLTOPhase Phase) {
  Steering *Helm =
      M.empty() ? nullptr
                : compat::resultOrEmpty<SteeringAnalysis>(*M.begin(), FAM).Helm;
  if (Helm)
    Helm->begin(M, Phase);
  return Helm;
}

} // namespace inlay
