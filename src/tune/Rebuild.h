// The last word on sizes: real objects, in a real link.

#ifndef INLAY_TUNE_REBUILD_H
#define INLAY_TUNE_REBUILD_H

#include "tune/Linker.h"
#include "tune/Picture.h"

namespace inlay::tune {

struct Measured {
  int64_t Bytes = 0;
  /// False where lld cannot link for the target, and objects were added up.
  bool Linked = true;
  double LinkSeconds = 0;
};

/// \p Start has one result for each unit. Absent if time ran out.
llvm::Expected<std::optional<Measured>>
measureStart(llvm::ArrayRef<Result> Start, const Linker &Links, Workshop &Shop);

/// Compiles from source, as a build with \p Plan would, each file that has
/// decisions in it. The others keep their objects of \p Untuned.
llvm::Expected<std::optional<Measured>>
rebuild(llvm::ArrayRef<Unit> Units, const plan::Plan &Plan,
        llvm::ArrayRef<Result> Untuned, const Linker &Links, Workshop &Shop);

} // namespace inlay::tune

#endif
