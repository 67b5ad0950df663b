// Finds where a function is best cut.
//
// Going down the dominator tree, each block either stays in the head at the
// price of its bytes, or is cut off with all below it, at the price of a call
// and of the saving that is lost whenever that call runs. How much the saving
// is worth differs from site to site, so a few values are tried.

#ifndef INLAY_COST_CUTS_H
#define INLAY_COST_CUTS_H

#include "analysis/Analyses.h"

namespace inlay {

/// With \p Eager, also cuts that cannot pay, so that tests meet many of them.
const Splits &splitsOf(llvm::Function &F, Analyses &Shared, bool Eager);

/// For a function that a plan wants split: eager cuts if there are no others.
Splits splitsOnDemand(llvm::Function &F, Analyses &Shared);

/// The code of the function that leaves its head.
Bytes bytesOfRests(const Split &How, CalleeFacts &Callee);

/// What the program grows by when the function is split and no call is inlined.
Bytes costOfSplitting(const Split &How, CalleeFacts &Callee);

} // namespace inlay

#endif
