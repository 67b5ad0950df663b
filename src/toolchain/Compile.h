#ifndef INLAY_TOOLCHAIN_COMPILE_H
#define INLAY_TOOLCHAIN_COMPILE_H

#include "toolchain/Installation.h"
#include "llvm/ADT/ArrayRef.h"

namespace inlay {

/// \p Arguments as a response file holds them.
std::string responseText(llvm::ArrayRef<std::string> Arguments);

/// Replaces this process with \p Program. Returns only if that fails.
llvm::Error execute(const std::string &Program,
                    llvm::ArrayRef<std::string> Arguments);

/// Replaces this process with clang, run on \p Arguments with the plugin, so
/// that streams, signals and the exit status are clang's own. Returns only if
/// that fails.
llvm::Error becomeClang(Language Lang, llvm::ArrayRef<const char *> Arguments,
                        const char *Argv0);

/// What becomeClang() would add to \p Arguments.
llvm::Expected<std::vector<std::string>>
addedFlags(llvm::ArrayRef<const char *> Arguments, const char *Argv0);

} // namespace inlay

#endif
