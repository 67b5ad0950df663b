// Finding each call of one build again in another.
//
// Lines move with every edit, so a call is known by names: its caller, its
// callee, and the functions through which it was inlined. Calls that share all
// those are paired in the order of the source. If their numbers differ, those
// that kept their place within the caller are paired first.

#ifndef INLAY_DIFF_MATCH_H
#define INLAY_DIFF_MATCH_H

#include "record/Build.h"

namespace inlay {

struct Pair {
  const record::Site *Old;
  const record::Site *New;
};

struct Matching {
  std::vector<Pair> Pairs;
  record::Sites Removed;
  record::Sites Added;
};

Matching match(const record::Build &Old, const record::Build &New);

} // namespace inlay

#endif
