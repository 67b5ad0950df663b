// Putting one decision on record, with all that a reader may ask about it.
//
// This runs between the decision and the inlining, so whatever it works out is
// of the very IR that was judged. It leaves that IR and the analysis cache as
// they were.

#ifndef INLAY_RECORDING_WITNESS_H
#define INLAY_RECORDING_WITNESS_H

#include "policy/Policies.h"
#include "recording/Recorder.h"

namespace inlay {

/// A call, and those who have just decided about it.
struct Hearing {
  llvm::CallBase &Call;
  Analyses &Shared;
  Policies &Judges;

  llvm::Function &caller() const { return *Call.getFunction(); }
  llvm::Function &callee() const { return *Call.getCalledFunction(); }
};

/// \p V must have its figures.
void witness(const Hearing &Case, const Verdict &V, Recorder &Into);

} // namespace inlay

#endif
