// Carries out a split. It decides nothing.
//
// Each rest starts as a copy of the whole function, so it keeps the function's
// name, lines and variables in the debug information. The copy gets a new entry
// that jumps to the region, each join becomes a return, and what can no longer
// be reached is deleted. A rest returns which way it left, if there are
// several, and the values that the head needs there.

#ifndef INLAY_SPLIT_OUTLINE_H
#define INLAY_SPLIT_OUTLINE_H

#include "analysis/Split.h"

namespace inlay {

/// Leaves the head in \p F, and returns a new function for each region. Those
/// of \p Calls that lie in a region are changed to point to their copies.
llvm::SmallVector<llvm::Function *, 1>
outline(llvm::Function &F, const Split &How,
        llvm::ArrayRef<llvm::CallBase **> Calls);

/// For a split that starts over: a new function that is the head of \p F, and
/// calls \p F in place of each region. It is there to be inlined and deleted.
llvm::Function *copyHead(llvm::Function &F, const Split &How);

} // namespace inlay

#endif
