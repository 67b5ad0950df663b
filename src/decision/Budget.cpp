#include "decision/Budget.h"
#include "llvm/Support/ErrorHandling.h"

namespace inlay {

llvm::StringRef nameOf(Budget Name) {
  switch (Name) {
  case Budget::CallerGrowth:
    return "growth of the caller";
  case Budget::ModuleGrowth:
    return "growth of the module";
  case Budget::Cycle:
    return "copies of a cycle of calls";
  case Budget::CallGraph:
    return "changes to a very large cycle of calls";
  case Budget::Rework:
    return "code that is optimised again at each level";
  case Budget::StackFrame:
    return "stack frame of the caller";
  case Budget::RecursiveFrame:
    return "stack added to a recursive caller";
  case Budget::FastPath:
    return "slow path in a small caller";
  }
  llvm_unreachable("every budget has a name");
}

} // namespace inlay
