// Takes from a compile just what was good in it.
//
// A move falls into parts, which change separate functions. Since each function
// has its own size, any choice among the parts can be priced without compiling
// it: inlining a callee everywhere may lose, while three of its calls gain.

#ifndef INLAY_TUNE_SPLICE_H
#define INLAY_TUNE_SPLICE_H

#include "tune/Moves.h"

namespace inlay::tune {

/// A picture, by function. The picture must outlast it.
struct Sighting {
  explicit Sighting(const Picture &Seen);

  llvm::DenseMap<Id, const trial::Node *> Nodes;
  SitesByCaller Sites;
};

struct Part {
  size_t Unit = 0;
  const Sighting *From = nullptr;
  std::vector<Id> Functions{};
  llvm::SmallVector<Flip, 1> Flips{};
  /// What the cycles that it costs are worth, in bytes. Zero at -Oz.
  int64_t Slowdown = 0;
};

/// The parts of \p Flips, which are all in one unit and were seen in \p From.
std::vector<Part> partsOf(llvm::ArrayRef<Flip> Flips, const Sighting &From,
                          const State &Now, Flow &Hosts);

/// The parts in which \p Other has other decisions than \p Unit has now.
std::vector<Part> differencesFrom(const Sighting &Other, size_t Unit,
                                  const State &Now, Flow &Hosts);

/// A flip can change a function that it is not inlined into, by what passes
/// learn of its arguments. Gives each such function to a part beside it. All
/// of \p Parts must be from one compile of a whole unit.
void adoptStrays(llvm::ArrayRef<Part *> Parts, const State &Now);

struct Pick {
  /// In bytes, less the slowdown.
  int64_t Gain = 0;
  /// Empty if nothing gains.
  std::vector<const Part *> Parts;
  int64_t GainOfAll = 0;
  std::vector<int64_t> GainOfEach;
};

/// Leaves the program as large as it was.
Pick pickAmong(llvm::ArrayRef<Part> Parts, LinkModel &Program);

void splice(const Part &Taken, State &Into);

} // namespace inlay::tune

#endif
