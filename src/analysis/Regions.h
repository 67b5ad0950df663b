// Works out what it would take to move one region out of its function.
//
// A value that a region defines can be used outside only by a phi of a block
// that the region leads to, since the region holds all that its entry
// dominates. Blocks from which the function only ends, such as its return or a
// clean-up for exceptions, are copied into the region, so that it need not come
// back for them.

#ifndef INLAY_ANALYSIS_REGIONS_H
#define INLAY_ANALYSIS_REGIONS_H

#include "analysis/Split.h"
#include "llvm/IR/Dominators.h"
#include <variant>

namespace inlay {

class Regions {
public:
  /// obstacleToSplitting() must have found nothing in \p F.
  Regions(llvm::Function &F, const llvm::DominatorTree &Tree);

  /// The region as a function of its own. Its share is left at zero.
  std::variant<Region, SplitObstacle> outlinedAt(llvm::BasicBlock &Entry) const;

  /// Whether nothing can have happened when \p Entry is first reached.
  bool canStartOverAt(const llvm::BasicBlock &Entry) const {
    return Untouched.contains(&Entry);
  }

  /// The region as a call of the whole function.
  Region startingOverAt(llvm::BasicBlock &Entry) const;

private:
  using BlockSet = llvm::SmallPtrSet<const llvm::BasicBlock *, 16>;

  /// Adds the copied blocks to \p Inside. False if the region cannot be left.
  bool findExits(Region &R, BlockSet &Inside) const;
  void findSlots(Region &R) const;

  llvm::Function &F;
  const llvm::DominatorTree &Tree;
  /// The blocks from which a return can be reached.
  BlockSet Returning;
  /// The blocks that an exception can lead to.
  BlockSet Handling;
  BlockSet Untouched;
};

} // namespace inlay

#endif
