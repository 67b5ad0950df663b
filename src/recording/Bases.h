// From a Verdict to what a record says of it. A new basis is one more overload
// in Bases.cpp, and needs no change to the format or the commands.

#ifndef INLAY_RECORDING_BASES_H
#define INLAY_RECORDING_BASES_H

#include "recording/Witness.h"

namespace inlay {

/// Without remedies.
Testimony describeBasis(const Hearing &Case, const Verdict &V, Recorder &Into);

} // namespace inlay

#endif
