// For a forbidden call, the very attribute, feature or instruction in its way.

#ifndef INLAY_RECORDING_CULPRITS_H
#define INLAY_RECORDING_CULPRITS_H

#include "analysis/Analyses.h"
#include "recording/Recorder.h"

namespace inlay {

record::Reasons reasonsAgainst(llvm::CallBase &Call, Obstacle Reason,
                               Analyses &Shared, Recorder &Into);

} // namespace inlay

#endif
