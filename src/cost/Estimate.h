// What inlining one call does to its caller, in bytes and in cycles.

#ifndef INLAY_COST_ESTIMATE_H
#define INLAY_COST_ESTIMATE_H

#include "analysis/Analyses.h"

namespace inlay {

struct Effect {
  ByteLedger Change;
  /// For each time that the call runs.
  Cycles Saved;
};

/// The call is legal, and is sure to add as many bytes as the limit or more.
struct OverLimit {};

using Estimate = std::variant<Effect, Forbidden, OverLimit>;

/// The attributes must allow inlining \p Call. Without a \p Limit the walk runs
/// to its end.
Estimate estimateAt(llvm::CallBase &Call, std::optional<Bytes> Limit,
                    const StackLimits &Stack, Analyses &Shared);

} // namespace inlay

#endif
