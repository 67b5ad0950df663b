// Which moves go into one compile.
//
// Moves can share a compile if no function that one changes is changed or
// inlined by another. Each then has its own functions, whose sizes tell what it
// did. A lane is one such compile of each unit. Lanes are independent, so that
// several can try rival moves for the same function at once.

#ifndef INLAY_TUNE_BATCH_H
#define INLAY_TUNE_BATCH_H

#include "tune/Moves.h"
#include <map>

namespace inlay::tune {

struct Lane {
  std::vector<Move> Moves;
  /// By unit.
  std::map<size_t, Experiment> Probes;
};

/// Takes the best of \p Ranked that fit.
std::vector<Lane> fillLanes(std::vector<Move> Ranked, unsigned Lanes,
                            const State &Now,
                            llvm::MutableArrayRef<Flow> Flows);

} // namespace inlay::tune

#endif
