// Reading a command line for clang that has Inlay's options in it.

#ifndef INLAY_TOOLCHAIN_INVOCATION_H
#define INLAY_TOOLCHAIN_INVOCATION_H

#include "decision/Options.h"
#include "llvm/TargetParser/Triple.h"
#include <optional>
#include <string>
#include <vector>

namespace inlay {

/// What a command says about its link.
struct LinkStep {
  llvm::Triple Target;
  bool Lto = false;
  /// The name or path by which clang will look for the linker.
  std::string Linker;
  /// False if `Linker` is merely the target's default.
  bool LinkerIsChosen = false;
  bool LinkerIsCalledLld = false;
  /// Those of `-B`, where clang looks first.
  std::vector<std::string> Folders;
};

struct Invocation {
  /// Everything that is not ours. Response files are expanded, because any of
  /// them may hold an option of ours, or be a pipe that can be read only once.
  std::vector<std::string> ClangArguments;
  std::vector<Setting> Settings;
  /// False for clang's inner tools, such as `-cc1`, which take no driver flags.
  bool ForDriver = true;
  bool WantsWarnings = true;
  /// Whether clang must be told to track source locations, for a record.
  bool NeedsLocations = false;
  /// Empty without a plan.
  std::string PlanHash;
  bool OnlyPreprocesses = false;
  std::optional<LinkStep> Link;
};

llvm::Expected<Invocation>
readInvocation(llvm::ArrayRef<const char *> Arguments);

} // namespace inlay

#endif
