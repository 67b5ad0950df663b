// Which functions of a module can be entered again before they return.

#ifndef INLAY_ANALYSIS_RECURSION_H
#define INLAY_ANALYSIS_RECURSION_H

#include "llvm/IR/Function.h"
#include "llvm/IR/PassManager.h"
#include "llvm/Support/xxhash.h"

namespace inlay {

/// Stands for a function in tables that last while others come and go, and
/// their addresses are used again.
inline uint64_t keyOf(const llvm::Function &F) {
  // Hash tables reserve the highest values.
  return llvm::xxh3_64bits(F.getName()) >> 1;
}

/// Functions that all call each other. Most are one that does not recurse.
struct Component {
  llvm::SmallVector<llvm::Function *, 1> Members;
  bool Recursive;
  /// Also if the way round leads through the address of a function.
  bool MayRecurse;
};

/// Callees come first. Functions that nothing can reach are left out.
std::vector<Component> componentsOf(llvm::Module &M,
                                    llvm::FunctionAnalysisManager &FAM);

} // namespace inlay

#endif
