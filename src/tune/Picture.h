// What the search asks of a compile, and what it gets back.

#ifndef INLAY_TUNE_PICTURE_H
#define INLAY_TUNE_PICTURE_H

#include "trial/Survey.h"
#include "tune/Runner.h"
#include "llvm/ADT/DenseSet.h"

namespace inlay::tune {

using plan::Id;

/// The lines that one section of the plan needs.
struct Lines {
  /// Among those of the unit, unless this is for the link.
  unsigned Source = 0;
  bool AtLink = false;
  /// At link time, as the module names it.
  std::string File;
  std::vector<trial::Dissent> Calls;

  void fields(auto &Visit) { Visit(Source, AtLink, File, Calls); }
};

/// One unit under one set of decisions.
struct Picture {
  std::vector<trial::Site> Sites;
  /// One for each name, with its bytes.
  std::vector<trial::Node> Nodes;
  /// Only an audit has these.
  std::vector<Lines> Sections;
  std::vector<unsigned> PinsMet;

  void fields(auto &Visit) { Visit(Sites, Nodes, Sections, PinsMet); }
};

struct Experiment {
  enum Purpose {
    /// Stock's decisions, as a whole object that is kept.
    Stock,
    /// The same for Inlay's.
    Untuned,
    /// What a plan will give, and the lines that it needs.
    Audit,
    /// What some flips do to some functions.
    Probe
  };

  size_t Unit = 0;
  Purpose Kind = Audit;
  /// By the scope of their sites.
  llvm::DenseMap<Id, std::vector<trial::Order>> Orders{};
  /// For a probe: the scopes that have a flip, and the functions that it takes
  /// to measure them, or none for all.
  llvm::DenseSet<Id> Flipped{};
  std::vector<Id> Slice{};
};

struct Result {
  Ending End{Ending::Done};
  /// Which of the unit's sources failed to compile, if one did.
  std::optional<size_t> Culprit;
  Picture Seen;
  /// For a starting point: one for each source, and under LTO the program.
  std::vector<std::string> Objects;
  std::string Program;
  double LinkSeconds = 0;
};

/// Runs a batch of experiments.
using Laboratory = llvm::function_ref<llvm::Expected<std::vector<Result>>(
    llvm::ArrayRef<Experiment>)>;

} // namespace inlay::tune

#endif
