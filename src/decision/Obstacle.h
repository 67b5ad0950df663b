#ifndef INLAY_DECISION_OBSTACLE_H
#define INLAY_DECISION_OBSTACLE_H

#include "llvm/ADT/StringRef.h"

namespace inlay {

/// A reason why a call may not be inlined at any price.
enum class Obstacle {
  // Seen from the call and the two functions' attributes.
  IndirectCall,
  NoDefinition,
  UnsplitCoroutine,
  ByValAddressSpace,
  ConflictingAttributes,
  OptNoneCaller,
  NullPointerRules,
  Interposable,
  NoInlineCallee,
  NoInlineSite,
  LoaderReplaceable,
  OtherAttribute,
  // LLVM knows no such rules.
  ChangesAbi,
  AnalysisLimit,
  // Found in a block of the callee that is live at this site.
  Recursion,
  ReturnsTwice,
  IndirectBranch,
  BlockAddress,
  BranchFunnel,
  LocalEscape,
  VarArgs,
  DynamicAlloca,
  NoDuplicate,
  StackLimit,
  RecursiveCallerStack,
};

/// The words of LLVM's remarks for \p Reason. It has a second set for calls
/// that are marked `always_inline`.
llvm::StringRef stockWording(Obstacle Reason, bool AlwaysInline = false);

/// The reason behind a refusal by LLVM's attribute rules, which come as text.
Obstacle obstacleFromStockWording(llvm::StringRef Wording);

} // namespace inlay

#endif
