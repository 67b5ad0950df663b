#ifndef INLAY_ANALYSIS_OUTCOME_H
#define INLAY_ANALYSIS_OUTCOME_H

#include "decision/Obstacle.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/IR/InstrTypes.h"
#include <optional>

namespace inlay {

struct Region;

/// What becomes of one instruction of the callee.
enum class Fate {
  /// It only feeds assumptions or debug information.
  Ignored,
  /// Its result is known at this site, or its branch is decided.
  Folded,
  /// It needs no machine code.
  Free,
  /// It uses a stack slot of the caller, and goes unless the slot escapes
  /// later.
  Promoted,
  /// It repeats a load, and goes unless memory may be written later.
  Repeated,
  /// It loads a value that is still in a register. Only with KnownMemory.
  Forwarded,
  Kept,
};

/// How the backend would lower a switch.
struct SwitchShape {
  /// Zero if it compares and branches.
  unsigned TableEntries;
  /// Runs of neighbouring cases that share a target.
  unsigned Clusters;
  bool HasDefault;
};

/// An indirect call in the callee whose target this site supplies.
struct ResolvedCall {
  llvm::CallBase *Call;
  llvm::Function *Target;
};

/// What would be left of a callee at one site. These are facts, not prices.
/// Everything that can be priced only grows as the walk goes on.
struct Outcome {
  /// Instructions in live blocks, and those of them that stay or work on
  /// vectors.
  unsigned Seen = 0;
  unsigned Kept = 0;
  unsigned Vector = 0;

  // Among the instructions that stay.
  unsigned CallArguments = 0;
  unsigned SoftFloat = 0;
  unsigned RelativeLoads = 0;
  unsigned MemoryAccesses = 0;

  /// Instructions whose fate is Promoted or Repeated, and how many of them
  /// have turned out to stay after all.
  unsigned Promotions = 0;
  unsigned LostPromotions = 0;
  unsigned RepeatedLoads = 0;
  unsigned LostRepeatedLoads = 0;

  unsigned FoldedAddressComparisons = 0;
  unsigned FoldedAddressDifferences = 0;

  /// Direct calls that stay real calls.
  llvm::SmallVector<const llvm::CallBase *, 6> Calls;
  llvm::SmallVector<ResolvedCall, 0> ResolvedCalls;
  llvm::SmallVector<SwitchShape, 1> Switches;
  /// The regions of a split that the head can reach.
  llvm::SmallVector<const Region *, 0> Rests;
  /// The caller's stack slots that have to stay in memory.
  llvm::SmallVector<int, 4> EscapedSlots;

  /// What the callee adds to the caller's frame.
  uint64_t StackBytes = 0;
  /// What ended the walk, if it is in the way at any site that reaches it.
  std::optional<Obstacle> Blocker;
  bool CallsNoDuplicate = false;
  /// Whether a branch, switch or invoke is still undecided.
  bool Branches = false;
  /// Whether it matters where in their objects the arguments point.
  bool OrdersAddresses = false;
  /// Whether nothing is left to read.
  bool Complete = false;
};

} // namespace inlay

#endif
