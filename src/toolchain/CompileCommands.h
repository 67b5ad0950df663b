// How a build compiles its files, in a form that can be run again elsewhere
// without touching anything of the build's.

#ifndef INLAY_TOOLCHAIN_COMPILECOMMANDS_H
#define INLAY_TOOLCHAIN_COMPILECOMMANDS_H

#include "toolchain/Installation.h"
#include <optional>
#include <vector>

namespace inlay {

struct CompileCommand {
  /// Where it runs. Empty for the current folder.
  std::string Folder;
  /// As the command spells it, since that spelling can end up in the code.
  std::string File;
  /// Empty if the command names none.
  std::string Output;
  Language Driver = Language::C;
  /// Without the compiler, the inputs, and whatever names an output.
  std::vector<std::string> Flags;
  bool Lto = false;
  /// Whether there is a flag such as `-O2`.
  bool ChoosesLevel = false;
};

/// Whether \p File is C, C++ or LLVM IR, by its name.
bool isCompilable(llvm::StringRef File);

llvm::Expected<CompileCommand> commandFor(llvm::StringRef File,
                                          llvm::ArrayRef<std::string> Flags);

/// Reads `compile_commands.json`. \p Build is that file or its folder. Files in
/// other languages are left out.
llvm::Expected<std::vector<CompileCommand>>
readCompileCommands(llvm::StringRef Build);

/// The nearest `compile_commands.json` in a folder above the absolute path
/// \p File, or in `build` there.
std::optional<std::string> findCompileCommands(llvm::StringRef File);

/// Splits \p Text into words as a shell does.
std::vector<std::string> splitWords(llvm::StringRef Text);

} // namespace inlay

#endif
