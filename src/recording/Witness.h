// Putting one decision on record, with all that a reader may ask about it.
//
// This runs between the decision and the inlining, so whatever it works out is
// of the very IR that was judged. It leaves that IR and the analysis cache as
// they were.

#ifndef INLAY_RECORDING_WITNESS_H
#define INLAY_RECORDING_WITNESS_H

#include "policy/Policies.h"
#include "recording/Recorder.h"
#include "llvm/Support/SaveAndRestore.h"

namespace inlay {

/// A call, and those who have just decided about it.
struct Hearing {
  llvm::CallBase &Call;
  Analyses &Shared;
  Policies &Judges;
  /// The split whose head was weighed, while it is not yet carried out.
  const Split *Cuts = nullptr;

  llvm::Function &caller() const { return *Call.getFunction(); }
  llvm::Function &callee() const { return *Call.getCalledFunction(); }
  /// Only under a policy that weighs bytes.
  Scales &scales() const { return Judges.scales(*Call.getModule()); }
};

/// While one lives, no frequencies that are fetched stay in the cache.
struct OnlyLooking : llvm::SaveAndRestore<bool> {
  explicit OnlyLooking(Analyses &Shared)
      : SaveAndRestore(Shared.Freqs.OnlyLending, true) {}
};

/// What a record says of a verdict.
struct Testimony {
  record::Decision Result;
  record::Reasons Why;
};

// \p V must have its figures.

Testimony testimonyOn(const Hearing &Case, const Verdict &V, Recorder &Into);
void witness(const Hearing &Case, const Verdict &V, Recorder &Into);

} // namespace inlay

#endif
