// Where in the callee the price of its body comes from.
//
// A verdict has only totals, and often from a remembered walk. So the callee is
// walked once more, and watched. What no single step accounts for goes under a
// name of its own, so the parts always sum to the verdict's figure.

#ifndef INLAY_RECORDING_BREAKDOWN_H
#define INLAY_RECORDING_BREAKDOWN_H

#include "recording/Witness.h"

namespace inlay {

struct Breakdown {
  record::Account Lines;
  record::Account Counters;
  /// Only for bytes. A ledger in points has its kinds already.
  record::Account Kinds = {};
  /// If the callee is a head, the live blocks in which it calls its rests.
  llvm::SmallVector<llvm::BasicBlock *, 0> RestCalls = {};
};

/// Keeps a callee's breakdowns for as long as it is unchanged, since most of
/// its sites reveal the same as an earlier one.
struct BreakdownAnalysis : llvm::AnalysisInfoMixin<BreakdownAnalysis> {
  using Result = llvm::DenseMap<llvm::hash_code, Breakdown>;
  static Result run(llvm::Function &, llvm::FunctionAnalysisManager &) {
    return Result();
  }
  static inline llvm::AnalysisKey Key;
};

Breakdown breakDown(const Hearing &Case, Points Body, Recorder &Into);
Breakdown breakDown(const Hearing &Case, Bytes Body, Recorder &Into);

/// For a body that cannot be walked again.
Breakdown undivided(llvm::StringRef Name, Bytes Body);

} // namespace inlay

#endif
