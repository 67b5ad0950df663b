#ifndef INLAY_ANALYSIS_LOCATIONS_H
#define INLAY_ANALYSIS_LOCATIONS_H

#include "llvm/IR/DebugInfoMetadata.h"

namespace inlay {

/// Where \p At is in its function's own source: for inlined code, the call.
inline const llvm::DILocation *outermost(const llvm::DILocation *At) {
  while (const llvm::DILocation *Call = At->getInlinedAt())
    At = Call;
  return At;
}

} // namespace inlay

#endif
