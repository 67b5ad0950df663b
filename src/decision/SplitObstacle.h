#ifndef INLAY_DECISION_SPLITOBSTACLE_H
#define INLAY_DECISION_SPLITOBSTACLE_H

#include "llvm/ADT/StringRef.h"

namespace inlay {

/// Why a function, or one region of it, cannot be split off.
enum class SplitObstacle {
  VarArgs,
  MustTail,
  ReturnsTwice,
  Coroutine,
  TiedToFrame,
  ComputedJump,
  Funclets,
  Unmovable,
  Convention,
  SharedHandler,
  ValuesThatCannotPass,
};

/// Completes "it cannot be split because ...".
llvm::StringRef describe(SplitObstacle Reason);

} // namespace inlay

#endif
