#ifndef INLAY_ANALYSIS_ANALYSES_H
#define INLAY_ANALYSIS_ANALYSES_H

#include "analysis/Frequencies.h"
#include "analysis/Legality.h"

namespace inlay {

/// What the policies share while they decide for one module, on one thread.
/// CalleeFactsAnalysis must be registered with the analysis manager.
struct Analyses {
  explicit Analyses(llvm::FunctionAnalysisManager &FAM)
      : FAM(FAM), Attributes(FAM), Freqs(FAM) {}

  CalleeFacts &factsOf(llvm::Function &F) {
    return FAM.getResult<CalleeFactsAnalysis>(F);
  }

  /// To be called just before the inliner acts on \p Call.
  void willInline(llvm::CallBase &Call) {
    // The inliner needs both functions' frequencies, and updates the caller's.
    Freqs.keep(*Call.getFunction());
    Freqs.keep(*Call.getCalledFunction());
    CalleeFactsAnalysis::forget(*Call.getFunction(), FAM);
  }

  /// To be called before any other pass runs.
  void finishPass() { Freqs.returnLoans(); }

  llvm::FunctionAnalysisManager &FAM;
  AttributeRules Attributes;
  Frequencies Freqs;
};

} // namespace inlay

#endif
