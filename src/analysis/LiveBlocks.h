#ifndef INLAY_ANALYSIS_LIVEBLOCKS_H
#define INLAY_ANALYSIS_LIVEBLOCKS_H

#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/IR/BasicBlock.h"

namespace inlay {

/// Hands out the blocks that a site can reach, breadth first, and tracks the
/// edges that it cannot take.
class LiveBlocks {
public:
  explicit LiveBlocks(llvm::BasicBlock &Entry) { Queue.insert(&Entry); }

  /// The next block to read, or null.
  llvm::BasicBlock *next() {
    return Position < Queue.size() ? Queue[Position++] : nullptr;
  }

  void follow(llvm::BasicBlock &To) { Queue.insert(&To); }
  void followAll(llvm::Instruction &Terminator);

  /// \p From always goes to \p To at this site.
  void followOnly(llvm::BasicBlock &From, llvm::BasicBlock &To);

  /// False for any edge that has not been ruled out so far.
  bool isDead(const llvm::BasicBlock *From, const llvm::BasicBlock *To) const {
    auto Found = OnlyExit.find(From);
    return Found != OnlyExit.end() && Found->second != To;
  }

private:
  llvm::SmallSetVector<llvm::BasicBlock *, 16> Queue;
  unsigned Position = 0;
  /// For blocks whose branch is decided. Null for a dead block, which has none.
  llvm::SmallDenseMap<const llvm::BasicBlock *, const llvm::BasicBlock *, 8>
      OnlyExit;
  /// For blocks that have lost some of their incoming edges.
  llvm::SmallDenseMap<const llvm::BasicBlock *, unsigned, 8> EntriesLeft;
};

} // namespace inlay

#endif
