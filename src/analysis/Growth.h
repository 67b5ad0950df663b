// How the code of a caller changes when one of its calls is inlined, in parts.
// This follows the walk, and adds what it means for the caller.

#ifndef INLAY_ANALYSIS_GROWTH_H
#define INLAY_ANALYSIS_GROWTH_H

#include "analysis/Walk.h"

namespace inlay {

struct Growth {
  /// What is left of the callee.
  Parts Body;
  /// The call and its arguments, counted below zero.
  Parts Call;
  /// The change to the caller's frame.
  Parts Frame;
  /// Code of the caller that goes away, counted below zero.
  Parts Caller;
  /// What the callee no longer does at this site, weighed by nothing.
  unsigned Simplified = 0;
  Outcome Walked;
};

/// Absent if the walk was stopped, because \p IsTooLarge held for the body so
/// far. The attributes must allow inlining \p Site. \p Watch sees each step,
/// and the body after it.
std::optional<Growth>
growthAt(llvm::CallBase &Site, CalleeFacts &Callee, Frequencies &Freqs,
         llvm::FunctionAnalysisManager &FAM,
         llvm::function_ref<bool(const Parts &)> IsTooLarge = nullptr,
         llvm::function_ref<void(Step, const Parts &)> Watch = nullptr);

/// The parts of a function that stands on its own, with its frame.
Parts partsOf(CalleeFacts &Function);

} // namespace inlay

#endif
