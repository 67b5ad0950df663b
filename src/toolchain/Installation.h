// Finding the plugin, and a clang and an lld that can load it.

#ifndef INLAY_TOOLCHAIN_INSTALLATION_H
#define INLAY_TOOLCHAIN_INSTALLATION_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"
#include <string>

namespace inlay {

enum class Language { C, CXX };

enum class Installed { Plugin, Command, Inspector, RustcWrapper };

/// A file that was built with the running program, by its absolute path.
llvm::Expected<std::string> findInstalled(Installed Which, const char *Argv0);

/// Changes whenever the file at \p Path does.
std::string stampOf(llvm::StringRef Path);

llvm::Expected<std::string> findOnPath(llvm::StringRef Name);

/// What \p Program prints for \p Flag, or nothing if it cannot run.
std::string outputOf(llvm::StringRef Program, llvm::StringRef Flag);
std::optional<unsigned> numberAfter(llvm::StringRef Label,
                                    llvm::StringRef Text);

/// The path of a clang of the plugin's LLVM version. \p Chosen is the user's
/// choice, or empty.
llvm::Expected<std::string> findClang(Language Lang, llvm::StringRef Chosen);

/// Whether the linker that \p Clang finds by the name or path \p Linker,
/// looking in \p Folders first, is an lld of the plugin's LLVM version.
bool isMatchingLld(llvm::StringRef Linker, llvm::ArrayRef<std::string> Folders,
                   llvm::StringRef Clang);

} // namespace inlay

#endif
