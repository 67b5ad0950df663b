#ifndef INLAY_PLUGIN_HOOKS_H
#define INLAY_PLUGIN_HOOKS_H

#include "analysis/CalleeFacts.h"
#include "recording/Pipeline.h"
#include "support/Compat.h"
#include "llvm/Analysis/InlineAdvisor.h"
#include "llvm/Passes/PassBuilder.h"

namespace inlay {

/// Makes the inliners of \p Builder's pipelines ask an advisor from \p Create.
template <llvm::PluginInlineAdvisorAnalysis::AdvisorFactory Create>
void installAdvisor(llvm::PassBuilder &Builder) {
  auto Factory = [](llvm::Module &M, llvm::FunctionAnalysisManager &FAM,
                    llvm::InlineParams Thresholds,
                    llvm::InlineContext Context) -> llvm::InlineAdvisor * {
    compat::notePhase(M, FAM, Context.LTOPhase);
    // Profiles are collected on what the pre-inliner leaves. If it decided
    // differently here, those collected with stock clang would not match.
    if (Context.Pass == llvm::InlinePass::EarlyInliner)
      return newStockAdvisor(M, FAM, Thresholds, Context);
    return Create(M, FAM, Thresholds, Context);
  };
  Builder.registerAnalysisRegistrationCallback(
      [=](llvm::ModuleAnalysisManager &MAM) {
        MAM.registerPass(
            [=] { return llvm::PluginInlineAdvisorAnalysis(Factory); });
      });
  Builder.registerAnalysisRegistrationCallback(
      [](llvm::FunctionAnalysisManager &FAM) {
        FAM.registerPass([] { return CalleeFactsAnalysis(); });
      });
}

} // namespace inlay

#endif
