// Calls of functions that are defined in another file: where that is, and
// whether LTO would inline them.
//
// Only a link can tell the second. So the sources that seem to define the
// callees are compiled for LTO and linked with the callers' own, and the record
// of that link is read.

#ifndef INLAY_EXPLAIN_ELSEWHERE_H
#define INLAY_EXPLAIN_ELSEWHERE_H

#include "inspect/Inputs.h"
#include <deque>

namespace inlay {

class Elsewhere {
public:
  /// Replaces such sites in \p Chosen by copies that say more. They last as
  /// long as this object.
  void amend(record::Sites &Chosen, const Inputs &Given, Loaded &From);

private:
  struct Copy {
    record::Site Call;
    record::Reasons Why;
  };
  std::deque<Copy> Copies;
  record::Build Trial;
};

} // namespace inlay

#endif
