// The place of a plan in a pipeline.

#ifndef INLAY_STEERING_PIPELINE_H
#define INLAY_STEERING_PIPELINE_H

#include "steering/Steering.h"

namespace llvm {
class PassBuilder;
} // namespace llvm

namespace inlay {

/// Does nothing unless \p Chosen has a plan or a trial. Must come after all
/// that adds an inliner.
void installSteering(llvm::PassBuilder &Builder, const Options &Chosen);

/// Null if there is nothing to follow.
Steering *steeringOf(llvm::Module &M, llvm::FunctionAnalysisManager &FAM,
                     llvm::ThinOrFullLTOPhase Phase);

} // namespace inlay

#endif
