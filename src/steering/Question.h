#ifndef INLAY_STEERING_QUESTION_H
#define INLAY_STEERING_QUESTION_H

#include "policy/Policies.h"

namespace inlay {

/// What the inliner asks about one direct call, and who can answer.
struct Question {
  llvm::CallBase &Call;
  Analyses &Shared;
  Policies &Judges;
  bool IsSecondRound;
  Detail Wanted;
  /// What would be decided without a plan.
  llvm::function_ref<Verdict()> AskPolicy;
};

} // namespace inlay

#endif
