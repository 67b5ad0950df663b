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
  /// Whether the section that matches it so far is that other source's.
  bool SharesName = false;
  /// Whether the user has named it, and not just its build.
  bool IsNamed = false;
  /// Files besides the source that the optimiser reads, such as a profile.
  std::vector<std::string> SideInputs{};

  // Once it is parsed:
  std::string Bitcode{};
  /// Of all that its object depends on, but for the plan.
  Id Key = 0;
  double ParseSeconds = 0;
  /// All its symbols, and those that no other file of a program may define.
  std::vector<Id> Defined{};
  std::vector<std::string> Strong{};

  std::string title() const;
  bool definesBothEndsOf(const plan::Entry &Call) const;
};

/// What is optimised in one piece: one file, or under LTO all of them.
struct Unit {
  std::vector<const Source *> Sources;
  bool Links = false;

  /// Stays the same when its files are edited.
  Id name() const;
  Id key() const;
};

/// Those that are \p Named, or if there are none or the build has LTO, all of
/// \p Build. Commands that make the same object count once, and those that make
/// a precompiled header not at all.
std::vector<Source> sourcesOf(std::vector<CompileCommand> Named,
                              std::vector<CompileCommand> Build);

/// Keeps \p S, which has been parsed, from taking the place of a namesake that
/// was tuned into \p Earlier.
void avoidNamesakes(Source &S, const plan::Plan &Earlier);

std::vector<Unit> unitsOf(llvm::ArrayRef<Source> Sources);

/// \p Paths without the folders that all of them share, if that leaves none a
/// better match for another's path than its own.
std::vector<std::string> distinctEnds(llvm::ArrayRef<std::string> Paths);

} // namespace inlay::tune

#endif
