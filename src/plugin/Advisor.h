#ifndef INLAY_PLUGIN_ADVISOR_H
#define INLAY_PLUGIN_ADVISOR_H

#include "policy/Policies.h"
#include "llvm/Analysis/InlineAdvisor.h"

namespace inlay {

/// Answers the questions of LLVM's inliner for one module.
class Advisor : public llvm::InlineAdvisor {
public:
  Advisor(llvm::Module &M, llvm::FunctionAnalysisManager &FAM,
          const llvm::InlineParams &Thresholds, llvm::InlineContext Context,
          const Options &Chosen);

  void onPassEntry(llvm::LazyCallGraph::SCC *Functions) override;
  void onPassExit(llvm::LazyCallGraph::SCC *) override { Shared.finishPass(); }
  void print(llvm::raw_ostream &OS) const override;

protected:
  /// Timing wraps this.
  virtual Verdict decide(llvm::CallBase &Call);

private:
  std::unique_ptr<llvm::InlineAdvice>
  getAdviceImpl(llvm::CallBase &Call) override;

  Analyses Shared;
  Policies Judges;
  const bool IsSecondRound;
  const bool Remarks;
  const Detail Wanted;
};

} // namespace inlay

#endif
