// All that differs between LLVM 19 and 22. No other file tests the version.

#ifndef INLAY_SUPPORT_COMPAT_H
#define INLAY_SUPPORT_COMPAT_H

#include "llvm/ADT/ScopeExit.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/PassManager.h"
#include "llvm/Pass.h"
#include "llvm/Passes/OptimizationLevel.h"
#include "llvm/TargetParser/Triple.h"
#include <functional>

namespace inlay::compat {

using PhaseCallback =
    std::function<void(llvm::ModulePassManager &, llvm::OptimizationLevel,
                       llvm::ThinOrFullLTOPhase)>;

inline llvm::Triple tripleOf(const llvm::Module &M) {
  return llvm::Triple(M.getTargetTriple());
}

} // namespace inlay::compat

#if LLVM_VERSION_MAJOR >= 22

#define INLAY_PASS_PLUGIN_HEADER "llvm/Plugins/PassPlugin.h"
#define INLAY_CLANG_OPTIONS_HEADER "clang/Options/Options.h"

#include "llvm/Transforms/Utils/Cloning.h"

namespace inlay::compat {

[[nodiscard]] auto onExit(auto Action) {
  return llvm::scope_exit(std::move(Action));
}

/// Its triple, as the registry of targets takes it.
inline const llvm::Triple &targetOf(const llvm::Module &M) {
  return M.getTargetTriple();
}

int lastCallBonus(const auto &TTI) {
  return TTI.getInliningLastCallToStaticBonus();
}

/// Why LLVM would refuse to inline a call that was accepted, or null.
inline const char *objectionTo(const llvm::CallBase &Call) {
  llvm::InlineFunctionInfo Unused;
  llvm::InlineResult Can = llvm::CanInlineCallSite(Call, Unused);
  return Can.isSuccess() ? nullptr : Can.getFailureReason();
}

/// If none was registered, as from a default `Analysis`, which must be empty.
template <typename Analysis>
Analysis::Result resultOrEmpty(llvm::Function &F,
                               llvm::FunctionAnalysisManager &FAM) {
  return FAM.isPassRegistered<Analysis>() ? FAM.getResult<Analysis>(F)
                                          : typename Analysis::Result{};
}

/// To be called whenever an advisor is made.
inline void notePhase(llvm::Module &, llvm::FunctionAnalysisManager &,
                      llvm::ThinOrFullLTOPhase) {}

void atOptimizerEarly(auto &Builder, const PhaseCallback &AddPasses) {
  Builder.registerOptimizerEarlyEPCallback(AddPasses);
}

void atOptimizerLast(auto &Builder, const PhaseCallback &AddPasses) {
  Builder.registerOptimizerLastEPCallback(AddPasses);
}

} // namespace inlay::compat

#else

#define INLAY_PASS_PLUGIN_HEADER "llvm/Passes/PassPlugin.h"
#define INLAY_CLANG_OPTIONS_HEADER "clang/Driver/Options.h"

#include "llvm/Analysis/InlineCost.h"

namespace clang {
namespace driver {}
using namespace driver;
} // namespace clang

namespace inlay::compat {

[[nodiscard]] auto onExit(auto Action) {
  return llvm::make_scope_exit(std::move(Action));
}

inline const std::string &targetOf(const llvm::Module &M) {
  return M.getTargetTriple();
}

int lastCallBonus(const auto &) {
  return llvm::InlineConstants::LastCallToStaticBonus;
}

inline const char *objectionTo(const llvm::CallBase &Call) {
  using llvm::LLVMContext;
  const llvm::Function &Caller = *Call.getFunction();
  const llvm::Function &Callee = *Call.getCalledFunction();
  if (Call.hasOperandBundlesOtherThan(
          {LLVMContext::OB_deopt, LLVMContext::OB_funclet, LLVMContext::OB_kcfi,
           LLVMContext::OB_clang_arc_attachedcall,
           LLVMContext::OB_convergencectrl}))
    return "the call has an operand bundle";
  if (Caller.hasGC() && Callee.hasGC() && Caller.getGC() != Callee.getGC())
    return "incompatible GC";
  if (Caller.hasPersonalityFn() && Callee.hasPersonalityFn() &&
      Caller.getPersonalityFn()->stripPointerCasts() !=
          Callee.getPersonalityFn()->stripPointerCasts())
    return "incompatible personality";
  return nullptr;
}

template <typename Analysis>
Analysis::Result resultOrEmpty(llvm::Function &F,
                               llvm::FunctionAnalysisManager &FAM) {
  // Only the first registration counts.
  FAM.registerPass([] { return Analysis(); });
  return FAM.getResult<Analysis>(F);
}

// Here the hooks are not told the LTO phase, but the inliner before them tells
// its advisor. So their passes are chosen only when it is time to run them.

struct PhaseAnalysis : llvm::AnalysisInfoMixin<PhaseAnalysis> {
  struct Result {
    llvm::ThinOrFullLTOPhase *Noted;
  };
  Result run(llvm::Function &, llvm::FunctionAnalysisManager &) {
    return {&Phase};
  }

  llvm::ThinOrFullLTOPhase Phase = llvm::ThinOrFullLTOPhase::None;
  static inline llvm::AnalysisKey Key;
};

inline void notePhase(llvm::Module &M, llvm::FunctionAnalysisManager &FAM,
                      llvm::ThinOrFullLTOPhase Phase) {
  if (!M.empty())
    *resultOrEmpty<PhaseAnalysis>(*M.begin(), FAM).Noted = Phase;
}

struct PhasedPass : llvm::PassInfoMixin<PhasedPass> {
  static bool isRequired() { return true; }
  llvm::PreservedAnalyses run(llvm::Module &M,
                              llvm::ModuleAnalysisManager &MAM) const {
    auto &FAM =
        MAM.getResult<llvm::FunctionAnalysisManagerModuleProxy>(M).getManager();
    llvm::ModulePassManager Passes;
    AddPasses(Passes, Level,
              !HasStart ? llvm::ThinOrFullLTOPhase::ThinLTOPostLink
              : M.empty()
                  ? llvm::ThinOrFullLTOPhase::None
                  : *resultOrEmpty<PhaseAnalysis>(*M.begin(), FAM).Noted);
    return Passes.run(M, MAM);
  }

  PhaseCallback AddPasses;
  llvm::OptimizationLevel Level;
  /// Only the pipeline of a ThinLTO link lacks that hook.
  bool HasStart;
};

auto withPhase(auto &Builder, const PhaseCallback &AddPasses) {
  auto HasStart = std::make_shared<bool>();
  Builder.registerPipelineStartEPCallback(
      [=](llvm::ModulePassManager &, llvm::OptimizationLevel) {
        *HasStart = true;
      });
  return [=](llvm::ModulePassManager &Passes, llvm::OptimizationLevel Level) {
    Passes.addPass(PhasedPass{{}, AddPasses, Level, *HasStart});
  };
}

void atOptimizerEarly(auto &Builder, const PhaseCallback &AddPasses) {
  Builder.registerOptimizerEarlyEPCallback(withPhase(Builder, AddPasses));
}

void atOptimizerLast(auto &Builder, const PhaseCallback &AddPasses) {
  Builder.registerOptimizerLastEPCallback(withPhase(Builder, AddPasses));
}

} // namespace inlay::compat

#endif

#endif
