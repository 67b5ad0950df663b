// How the code of a caller changes when one of its calls is inlined, in parts.
// This follows the walk, and adds what it means for the caller.

#ifndef INLAY_ANALYSIS_GROWTH_H
#define INLAY_ANALYSIS_GROWTH_H

#include "analysis/Walk.h"
#include "decision/Units.h"

namespace inlay {

struct Shortcut {
  /// Null for code that runs once for each call.
  const llvm::BasicBlock *Block;
  Cycles Saved;
};

struct Growth {
  /// What is left of the callee.
  Parts Body;
  /// The call and its arguments, counted below zero.
  Parts Call;
  /// The change to the caller's frame.
  Parts Frame;
  /// Code of the caller that goes away, counted below zero.
  Parts Caller;
  /// Those of them that ran each time, and were not just there.
  unsigned CallerSteps = 0;
  /// What the callee no longer does at this site.
  llvm::SmallVector<Shortcut, 4> Shortcuts;
  /// Whether it can reach a return.
  bool Returns = false;
  bool Loops = false;
  Outcome Walked;
};

/// Absent if the walk was stopped, because \p IsTooLarge held for the body so
/// far. The attributes must allow inlining \p Site. With \p Cuts, only the
/// head is inlined. \p Watch sees each step, and the body after it.
std::optional<Growth>
growthAt(llvm::CallBase &Site, CalleeFacts &Callee, Frequencies &Freqs,
         llvm::FunctionAnalysisManager &FAM,
         llvm::function_ref<bool(const Parts &)> IsTooLarge = nullptr,
         const Split *Cuts = nullptr,
         llvm::function_ref<void(Step, const Parts &)> Watch = nullptr);

/// Adds the parts of \p Block, as it stands in its own function.
void addPartsOf(llvm::BasicBlock &Block, CalleeFacts &Function, Parts &Into);

/// The parts of a function that stands on its own, with its frame.
Parts partsOf(CalleeFacts &Function);

} // namespace inlay

#endif
