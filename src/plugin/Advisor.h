#ifndef INLAY_PLUGIN_ADVISOR_H
#define INLAY_PLUGIN_ADVISOR_H

#include "decision/Options.h"
#include "policy/ClassicPolicy.h"
#include "llvm/Analysis/InlineAdvisor.h"

namespace inlay {

/// Answers the questions of LLVM's inliner for one module.
class Advisor : public llvm::InlineAdvisor {
public:
  Advisor(llvm::Module &M, llvm::FunctionAnalysisManager &FAM,
          const llvm::InlineParams &Thresholds, llvm::InlineContext Context,
          const Options &Chosen);

  void onPassExit(llvm::LazyCallGraph::SCC *) override { Policy.finishPass(); }
  void print(llvm::raw_ostream &OS) const override;

protected:
  /// Timing wraps this.
  virtual Verdict decide(llvm::CallBase &Call);

private:
  std::unique_ptr<llvm::InlineAdvice>
  getAdviceImpl(llvm::CallBase &Call) override;

  ClassicPolicy Policy;
  const bool Remarks;
  const Detail Wanted;
};

} // namespace inlay

#endif
