// What LLVM means by "conflicting attributes". It has three sets of rules
// behind those words: the target's, the library's, and one for all the rest.

#ifndef INLAY_RECORDING_CONFLICTS_H
#define INLAY_RECORDING_CONFLICTS_H

#include "recording/Recorder.h"

namespace inlay {

struct Conflict {
  /// Of the first cause.
  std::string Summary;
  llvm::SmallVector<record::Note, 0> Notes;
};

Conflict findConflict(llvm::CallBase &Call, llvm::FunctionAnalysisManager &FAM,
                      Recorder &Into);

} // namespace inlay

#endif
