#ifndef INLAY_PLUGIN_ADVISOR_H
#define INLAY_PLUGIN_ADVISOR_H

#include "policy/Policies.h"
#include "llvm/Analysis/InlineAdvisor.h"

namespace inlay {

class Steering;

/// Answers the questions of LLVM's inliner for one module.
class Advisor : public llvm::InlineAdvisor {
public:
  Advisor(llvm::Module &M, llvm::FunctionAnalysisManager &FAM,
          const llvm::InlineParams &Thresholds, llvm::InlineContext Context,
          const Options &Chosen);

  void onPassEntry(llvm::LazyCallGraph::SCC *Functions) override;
  void onPassExit(llvm::LazyCallGraph::SCC *) override;
  void print(llvm::raw_ostream &OS) const override;

  /// Null if \p Any comes from another plugin.
  static Advisor *from(llvm::InlineAdvisor &Any);

  // For the partial inliner.
  Analyses &analyses() { return Shared; }
  Policies &policies() { return Judges; }
  /// Null without a plan.
  Steering *steering() { return Helm; }
  bool makesRemarks() const { return Remarks; }
  /// Advice that books and reports \p V.
  std::unique_ptr<llvm::InlineAdvice> adviceFrom(llvm::CallBase &Call,
                                                 const Verdict &V);

protected:
  /// Timing wraps this.
  virtual Verdict decide(llvm::CallBase &Call);

private:
  std::unique_ptr<llvm::InlineAdvice>
  getAdviceImpl(llvm::CallBase &Call) override;

  Steering *const Helm;
  Analyses Shared;
  Policies Judges;
  const bool IsSecondRound;
  const bool SplittingFollows;
  const bool Remarks;
  const Detail Wanted;
};

} // namespace inlay

#endif
