// The records of one build, read together.
//
// A call that stays is asked about again: when its caller is revisited, in the
// second round, and at link time. Only the last answer counts. A call is known
// again by its caller, its callee and its place, since passes replace the
// instruction itself.

#ifndef INLAY_RECORD_BUILD_H
#define INLAY_RECORD_BUILD_H

#include "record/Record.h"
#include "llvm/ADT/Hashing.h"
#include "llvm/Support/Error.h"

namespace inlay::record {

using Sites = std::vector<const Site *>;

struct Build {
  std::vector<std::unique_ptr<Unit>> Units;
  Depth Held = Depth::All;

  /// Reads a record, or all those in a folder. A folder must have one.
  llvm::Error read(llvm::StringRef Path);

  /// The sites, less the refusals that a later decision replaced. An inline
  /// function that many files decided alike counts once.
  Sites lastWords() const;
};

/// Stands for a call both before a link and in it, by when the call may have
/// moved to another caller.
llvm::hash_code keyAcrossLink(const Site &S);

/// By file and line, and the same on every run.
inline auto sourceOrder(const Site &S) {
  const Place &Outer = S.At->InlinedAt ? *S.At->InlinedAt : Place();
  return std::tuple(S.At->File, S.At->Line, S.At->Column, Outer.Line,
                    Outer.Column, S.Caller->Symbol, S.In->Source,
                    &S - S.In->Sites.data());
}
void sortBySource(Sites &All);

} // namespace inlay::record

#endif
