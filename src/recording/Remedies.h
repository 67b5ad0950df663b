// What would change a decision.
//
// Each candidate is tried: the change is made in the IR, the same policy
// decides again, and the change is undone. Only those that turn the decision
// round are kept.

#ifndef INLAY_RECORDING_REMEDIES_H
#define INLAY_RECORDING_REMEDIES_H

#include "recording/Witness.h"

namespace inlay {

llvm::SmallVector<record::Note, 0>
confirmedRemedies(const Hearing &Case, const Verdict &V, Recorder &Into);

} // namespace inlay

#endif
