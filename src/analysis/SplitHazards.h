// What in a function forbids moving any part of it into another.

#ifndef INLAY_ANALYSIS_SPLITHAZARDS_H
#define INLAY_ANALYSIS_SPLITHAZARDS_H

#include "decision/SplitObstacle.h"
#include "llvm/IR/Function.h"

namespace inlay {

std::optional<SplitObstacle> obstacleToSplitting(const llvm::Function &F);

} // namespace inlay

#endif
