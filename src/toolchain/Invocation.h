#ifndef INLAY_TOOLCHAIN_INVOCATION_H
#define INLAY_TOOLCHAIN_INVOCATION_H

#include "decision/Options.h"
#include <string>
#include <vector>

namespace inlay {

/// How the plugin can take part in the link of a command.
enum class LinkRole {
  /// There is no link, or no code is optimised in it.
  None,
  /// The command chooses lld, which optimises any bitcode that it is given.
  UsesLld,
  /// An LTO link that leaves the choice of linker open.
  NeedsLld,
  /// An LTO link by a linker that cannot load the plugin.
  CannotLoad,
};

/// A command line for clang with Inlay's options in it, taken apart.
struct Invocation {
  /// Everything that is not ours, as it was given.
  std::vector<std::string> ClangArguments;
  std::vector<Setting> Settings;
  /// False for clang's inner tools, such as `-cc1`, which take no driver flags.
  bool ForDriver = true;
  LinkRole Link = LinkRole::None;
  /// The linker, for messages.
  std::string Linker;
};

llvm::Expected<Invocation>
readInvocation(llvm::ArrayRef<const char *> Arguments);

/// The arguments for clang that carry out \p Command with the plugin.
std::vector<std::string> argumentsWithPlugin(const Invocation &Command,
                                             llvm::StringRef Plugin);

} // namespace inlay

#endif
