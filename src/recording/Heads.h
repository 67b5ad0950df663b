// Partial inlining, on record.
//
// A head gets into a caller in two ways. The partial inliner puts it there, and
// then the site is described before the split, in the function that was judged.
// Or a function that is only a head by now is inlined like any other, in the
// second round or at link time. To its author that is a partial inline too.
//
// A split that is declined concerns a function and not a call. The reason is
// kept, and goes with each later refusal of that function.

#ifndef INLAY_RECORDING_HEADS_H
#define INLAY_RECORDING_HEADS_H

#include "recording/Witness.h"

namespace inlay {

/// Does nothing unless a record is kept.
class SplitWitness {
public:
  /// Before \p F is changed.
  SplitWitness(llvm::Function &F, const SplitVerdict &V, Analyses &Shared,
               Policies &Judges);

  /// The head has been inlined at the site of the plan that has this \p Index.
  void inlined(size_t Index);

private:
  struct Pending {
    record::Writer::Row Site;
    record::Reasons Why;
  };

  Recorder *Into;
  std::vector<Pending> Sites;
};

/// Whether \p Call is no call in the source, but the way from a head to the
/// rest of the same function.
bool continuesHead(const llvm::CallBase &Call);

/// Whether \p I calls a function that was outlined from the one that it is in.
bool callsOwnRest(const llvm::Instruction &I);

/// Adds what a reader needs to know of \p Callee's head.
void addHead(record::Reasons &Why, const llvm::Function &Callee,
             llvm::ArrayRef<unsigned> Lines, int RestPercent, Recorder &Into);

/// The same for a callee that is only a head by now. The call can reach the
/// calls of its rests in \p Exits.
void addEarlierSplit(record::Reasons &Why, const Hearing &Case,
                     llvm::ArrayRef<llvm::BasicBlock *> Exits, Recorder &Into);

/// For a call whose whole callee is refused, says why it gets no head.
void addDeclinedSplit(record::Reasons &Why, const Hearing &Case,
                      Recorder &Into);

} // namespace inlay

#endif
