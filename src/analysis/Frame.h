// What a function needs as a whole: its prologue, the registers that it saves
// or spills, and the tables that describe them.
//
// A value needs a saved register if a call lies between its definition and its
// last use. We take "between" in the order of the blocks, and stretch a range
// that ends inside a loop to the end of that loop.

#ifndef INLAY_ANALYSIS_FRAME_H
#define INLAY_ANALYSIS_FRAME_H

#include "analysis/Parts.h"
#include "llvm/IR/InstrTypes.h"

namespace inlay {

struct Frame {
  /// Apart from tail calls.
  unsigned Calls = 0;
  /// The most values that are live across one of them.
  unsigned Live = 0;
  unsigned Instructions = 0;
  uint64_t StackBytes = 0;
  unsigned StackAccesses = 0;
  unsigned LandingPads = 0;
  bool NeedsUnwindEntry = false;

  Parts parts(const Machine &Target) const;
};

/// A function's frame, with one of its calls set apart.
struct FrameAround {
  Frame With;
  Frame Without;
  unsigned LiveAcross = 0;
};

Frame frameOf(const llvm::Function &F);

/// Reads a bounded number of instructions. A longer function is taken to have a
/// frame of every kind already.
FrameAround frameAround(const llvm::CallBase &Site);

} // namespace inlay

#endif
