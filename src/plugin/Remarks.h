// Remarks in the words and with the keys of LLVM's inliner, so that -Rpass,
// optimisation records and the tools that read them work unchanged.

#ifndef INLAY_PLUGIN_REMARKS_H
#define INLAY_PLUGIN_REMARKS_H

#include "policy/HeadPolicy.h"
#include "llvm/Analysis/OptimizationRemarkEmitter.h"

namespace inlay {

inline constexpr const char *RemarkPass = "inline";

/// What remains known of a call after it is gone.
struct RemarkSite {
  const llvm::Function &Caller;
  const llvm::Function &Callee;
  const llvm::DebugLoc &Location;
  const llvm::BasicBlock *Block;
  const char *PassName;
};

// A verdict that rests on a threshold must have its figures.

void remarkInlined(llvm::OptimizationRemarkEmitter &ORE, const RemarkSite &Site,
                   const Verdict &V);
void remarkRefused(llvm::OptimizationRemarkEmitter &ORE, llvm::CallBase &Call,
                   const Verdict &V);

/// For a call that we accepted and LLVM then could not inline.
void remarkFailed(llvm::OptimizationRemarkEmitter &ORE, const RemarkSite &Site,
                  llvm::CallBase &Call, const Verdict &V,
                  llvm::StringRef Reason);

void remarkSplit(const llvm::Function &F, const SplitPlan &Plan);
void remarkNotSplit(const llvm::Function &F, const SplitVerdict &V);

/// As in a remark: "(cost=35, threshold=225)" or "(cost=never): recursive".
std::string summarize(const Verdict &V);

} // namespace inlay

#endif
