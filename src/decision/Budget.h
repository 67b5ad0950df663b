#ifndef INLAY_DECISION_BUDGET_H
#define INLAY_DECISION_BUDGET_H

#include "decision/Units.h"
#include "llvm/ADT/StringRef.h"

namespace inlay {

/// A limit that can stop a call which would pay by itself.
enum class Budget {
  CallerGrowth,
  ModuleGrowth,
  Cycle,
  CallGraph,
  Rework,
  StackFrame,
  RecursiveFrame,
  FastPath,
};

struct Excess {
  Budget Name;
  /// What the total would have come to.
  Bytes Needed;
  Bytes Limit;
};

llvm::StringRef nameOf(Budget Name);

} // namespace inlay

#endif
