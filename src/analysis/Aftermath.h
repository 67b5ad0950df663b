// What happens to the caller once a call is inlined: stack slots that become
// registers, code that folds because the result or the stores are known, and
// landing pads that nothing throws to any more.

#ifndef INLAY_ANALYSIS_AFTERMATH_H
#define INLAY_ANALYSIS_AFTERMATH_H

#include "analysis/KnownMemory.h"
#include "analysis/Parts.h"

namespace llvm {
class TargetTransformInfo;
} // namespace llvm

namespace inlay {

/// How often the caller reads or writes \p Slot, if it can live in registers
/// once \p Site is gone.
std::optional<unsigned> accessesIfPromotable(const llvm::AllocaInst &Slot,
                                             const llvm::CallBase &Site);

/// What the walk found out about the way back into the caller.
struct Exit {
  /// What every live return returns, or null.
  llvm::Constant *Result = nullptr;
  /// How many of the values that may be returned are constants.
  unsigned ConstantResults = 0;
  bool MayThrow = false;
};

struct CallerLoss {
  Parts Code;
  /// The instructions among that which used to run. The others were dead.
  unsigned Steps;
};

/// The parts of the caller's own code that go away. \p Memory is as the callee
/// leaves it.
CallerLoss lossOfCaller(llvm::CallBase &Site, llvm::ArrayRef<Known> Args,
                        const Exit &How, const KnownMemory &Memory,
                        const Machine &Target,
                        const llvm::TargetTransformInfo &TTI);

} // namespace inlay

#endif
