// How a vector is passed depends on the features of the function that the call
// stands in. `always_inline` and `flatten` may move a call into a function with
// more features, while its target still expects the old registers:
//
//   quad spread(long);                          // returns in xmm0 and xmm1
//   [[gnu::always_inline]] long total(long x) { return sum(spread(x)); }
//   [[gnu::target("avx2")]] long wide(long x) { return total(x); }  // ymm0
//
// LLVM's rules look for this in other callees, but not in forced ones.

#ifndef INLAY_ANALYSIS_CALLABI_H
#define INLAY_ANALYSIS_CALLABI_H

#include "llvm/IR/InstrTypes.h"
#include "llvm/IR/PassManager.h"

namespace inlay {

/// A call that would pass its arguments or result differently if \p Site were
/// inlined, along with the forced calls that this brings. Null if there is
/// none.
const llvm::CallBase *callThatChangesAbi(llvm::CallBase &Site,
                                         llvm::FunctionAnalysisManager &FAM);

/// Makes every inliner keep \p Site, and lets Inlay's say why.
void keepForAbi(llvm::CallBase &Site);
bool isKeptForAbi(const llvm::CallBase &Site);

bool isForced(const llvm::CallBase &Call);

} // namespace inlay

#endif
