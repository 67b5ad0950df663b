// `inlay tune`: searches for the decisions that give the smallest linked
// program, by measuring real machine code.

#ifndef INLAY_TUNE_TUNE_H
#define INLAY_TUNE_TUNE_H

#include "inspect/Inputs.h"

namespace inlay::tune {

inline constexpr double DefaultSeconds = 120;

struct TuneRequest {
  Inputs From;
  std::string Output = "inlay.plan";
  /// The linked program, or empty.
  std::string Binary{};
  /// Zero for no limit.
  double Seconds = 0;
  std::optional<unsigned> Rounds{};
  /// A command line, or empty.
  std::string Launcher{};
  /// Empty for one beside the plan.
  std::string Work{};
  /// Whether the plan also has the calls on which the policy agrees.
  bool ListsAll = false;
};

/// When the last command must be over.
double deadlineOf(const TuneRequest &Request);

/// An interrupt is an error with the code `interrupted`.
llvm::Error tune(TuneRequest Request);

} // namespace inlay::tune

#endif
