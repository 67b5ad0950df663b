// A plan: decisions that people pin or `inlay tune` has found.
//
// The file is a stream of YAML documents. The first is people's own, and has
// the version and the pins. Each later one is the section of one source file,
// so that a compile can skip those of the thousand others unparsed.

#ifndef INLAY_PLAN_PLAN_H
#define INLAY_PLAN_PLAN_H

#include "decision/Choice.h"
#include "decision/Options.h"
#include "plan/SiteName.h"

namespace inlay::plan {

inline constexpr unsigned Version = 1;

/// By names as they stand in the source.
struct Pin {
  std::string Callee{};
  /// Empty for everywhere.
  std::string Caller{};
  Choice What = Choice::Never;
  unsigned Line = 0;
};

/// One call, by symbols.
struct Entry {
  std::string Caller;
  /// What SiteName::text() gives.
  std::string Call;
  Choice What = Choice::Never;
  unsigned Line = 0;

  SiteName name() const { return *SiteName::parse(Caller, Call); }
};

/// One run of the optimiser. A section has the ends of these paths.
struct Scope {
  /// Empty for the whole program in a full LTO link.
  std::string File{};
  /// Tells apart two compiles of one file.
  std::string Object{};
  bool AtLink = false;

  friend auto operator<=>(const Scope &, const Scope &) = default;
};

struct Section {
  Scope For{};
  std::optional<PolicyName> Policy{};
  std::vector<Entry> Entries{};
  /// As it was read, with its comments.
  std::string Text{};
};

struct Plan {
  /// The first document, as it was read.
  std::string Header;
  std::vector<Pin> Pins;
  std::vector<Section> Sections;

  /// The section that names most of the paths of \p Run, or null.
  const Section *sectionFor(const Scope &Run) const;
};

/// \p Path from the root, where a relative one is in \p Folder or the current
/// folder. Links are not followed, since another checkout may have others.
std::string wholePath(llvm::StringRef Path, llvm::StringRef Folder = "");

/// Whether \p End is the last components of \p Path.
bool endsInPath(llvm::StringRef Path, llvm::StringRef End);

} // namespace inlay::plan

#endif
