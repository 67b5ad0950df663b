// Which sites a question is about.

#ifndef INLAY_EXPLAIN_SELECT_H
#define INLAY_EXPLAIN_SELECT_H

#include "record/Build.h"

namespace inlay {

struct Question {
  std::string Callee;
  std::string Caller;
  /// `N` or `FILE:N`.
  std::string Line;
  /// Calls in the system's headers too.
  bool All = false;

  bool isNarrow() const {
    return !Callee.empty() || !Caller.empty() || !Line.empty();
  }
};

/// In the order of the source. The system's headers count only if asked for, or
/// if nothing else matches. No match is an error that suggests what would.
llvm::Expected<record::Sites> select(const record::Build &Records,
                                     const Question &Asked);

} // namespace inlay

#endif
