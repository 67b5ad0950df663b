// What inlining one call does to its caller, in bytes and in cycles.

#ifndef INLAY_COST_ESTIMATE_H
#define INLAY_COST_ESTIMATE_H

#include "analysis/Analyses.h"

namespace inlay {

struct Effect {
  ByteLedger Change;
  /// For each time that the call runs.
  Cycles Saved;
  /// What each call of the caller spends more on its frame.
  Cycles CallerFrame;
  /// What the callee's objects add to that frame.
  Bytes Stack;
  /// For a head, how many rests it calls each time that it runs.
  double RestShare = 0;
  /// Whether a loop comes along.
  bool HasLoop = false;
};

/// The call is legal, and is sure to add as many bytes as the limit or more.
struct OverLimit {};

using Estimate = std::variant<Effect, Forbidden, OverLimit>;

/// The attributes must allow inlining \p Call. Without a \p Limit the walk runs
/// to its end, or to the limit of the analysis. With \p Cuts, only the head is
/// inlined.
Estimate estimateAt(llvm::CallBase &Call, std::optional<Bytes> Limit,
                    const StackLimits &Stack, Analyses &Shared,
                    const Split *Cuts = nullptr);

} // namespace inlay

#endif
