// A link like the build's own, which `compile_commands.json` does not record.
//
// It has the project's objects and, where clang finds them, the standard
// libraries. Whatever else the program needs stays undefined, so the result is
// good only for measuring.

#ifndef INLAY_TUNE_LINKER_H
#define INLAY_TUNE_LINKER_H

#include "tune/Binary.h"
#include "tune/LinkModel.h"
#include "tune/Workshop.h"

namespace inlay::tune {

class Linker {
public:
  /// \p Program may be null.
  Linker(llvm::ArrayRef<Source> Sources, const Binary *Program, Workshop &Shop);

  /// Must come before the first link. Later calls do nothing.
  llvm::Error learnRoots(llvm::ArrayRef<Contribution> Files);
  /// Null if the link keeps all that the objects define.
  const LinkFacts *facts() const { return Facts ? &*Facts : nullptr; }

  /// Fills in \p T, which has its folder, to link \p Objects.
  void link(llvm::ArrayRef<std::string> Objects,
            llvm::ArrayRef<std::string> MoreFlags, Task &T) const;
  /// Of all that a link depends on, but for its objects.
  Id key() const { return hashOf(Flags); }

  static std::string programIn(llvm::StringRef Folder) {
    return (Folder + "/program").str();
  }

private:
  llvm::Error findLibraries();

  const Binary *Program;
  Workshop &Shop;
  /// Its flags serve the link.
  CompileCommand Model;
  std::vector<std::string> Flags;
  std::optional<LinkFacts> Facts;
  bool Ready = false;
};

} // namespace inlay::tune

#endif
