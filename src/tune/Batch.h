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

/// How choosy a round is. A search starts with small rounds of the best moves,
/// which gain the most for their time, and ends with full ones.
class Appetite {
public:
  /// A move or a compile waits for a later round if it promises less than this
  /// share of what the round does for the same work.
  double leastShareOfYield() const { return Share; }
  bool isFull() const;
  void grow(bool HasGained);

private:
  double Share = 1;
};

/// Takes the best of \p Ranked that fit.
std::vector<Lane> fillLanes(llvm::ArrayRef<Move> Ranked, unsigned Lanes,
                            Appetite Wanted, const State &Now,
                            llvm::MutableArrayRef<Flow> Flows);

} // namespace inlay::tune

#endif
