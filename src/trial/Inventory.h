// What an optimised module defines, and what refers to what. The link keeps or
// drops code along these lines.

#ifndef INLAY_TRIAL_INVENTORY_H
#define INLAY_TRIAL_INVENTORY_H

#include "trial/Survey.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/IR/Function.h"

namespace inlay::trial {

inline Id nameOf(const llvm::Function &F) {
  return plan::idOf(plan::steadyName(F.getName()));
}

/// Lists the variables of \p M and the functions that are \p Wanted. Then drops
/// the other functions and those whose contents are \p Measured, which leaves
/// an object that is good only for measuring. Returns whether it dropped any.
bool takeInventory(llvm::Module &M,
                   llvm::function_ref<bool(const llvm::Function &)> Wanted,
                   const llvm::DenseSet<Id> &Measured, std::vector<Node> &Into);

} // namespace inlay::trial

#endif
