// The files to tune, and the names that a plan knows them by.

#ifndef INLAY_TUNE_PROJECT_H
#define INLAY_TUNE_PROJECT_H

#include "plan/Plan.h"
#include "toolchain/CompileCommands.h"

namespace inlay::tune {

using plan::Id;

struct Source {
  CompileCommand Command{};
  /// Absolute paths.
  plan::Scope Run{};
  /// As much of them as tells it from the others.
  plan::Scope Name{};
  /// Whether another source has the same file name.
  bool HasNamesake = false;
  /// Files besides the source that the optimiser reads, such as a profile.
  std::vector<std::string> SideInputs{};

  // Once it is parsed:
  std::string Bitcode{};
  /// Of all that its object depends on, but for the plan.
  Id Key = 0;
  double ParseSeconds = 0;

  std::string title() const;
};

/// What is optimised in one piece: one file, or under LTO all of them.
struct Unit {
  std::vector<const Source *> Sources;
  bool Links = false;

  /// Stays the same when its files are edited.
  Id name() const;
  Id key() const;
};

/// Commands that make the same object count once, and those that make a
/// precompiled header not at all.
std::vector<Source> sourcesOf(std::vector<CompileCommand> Commands);

std::vector<Unit> unitsOf(llvm::ArrayRef<Source> Sources);

/// \p Paths without the folders that all of them share, if that leaves none a
/// better match for another's path than its own.
std::vector<std::string> distinctEnds(llvm::ArrayRef<std::string> Paths);

} // namespace inlay::tune

#endif
