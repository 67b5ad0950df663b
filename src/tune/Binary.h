// What a linked program tells about the link that made it.

#ifndef INLAY_TUNE_BINARY_H
#define INLAY_TUNE_BINARY_H

#include "trial/Survey.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/StringMap.h"

namespace inlay::tune {

using plan::Id;

struct Binary {
  std::string Path{};
  /// The names of all that it defines.
  llvm::DenseMap<Id, std::string> Symbols{};
  llvm::DenseSet<Id> Exported{};
  /// As in LinkFacts.
  llvm::DenseMap<Id, int64_t> DynamicBytes{};
  /// The place of each source's file name in the order of the link.
  llvm::StringMap<unsigned> Order{};
  bool IsPositionIndependent = false;
  bool IsLibrary = false;
  /// Whether it was linked with `--gc-sections`, if its start-up code shows it.
  std::optional<bool> DropsUnused{};

  static llvm::Expected<Binary> read(llvm::StringRef Path);
};

/// One file's code, and whether the link can drop each function by itself.
struct Contribution {
  const trial::Survey *Code;
  bool Separable;
  bool Lto = false;
};

/// False unless something shows that \p Program was linked with
/// `--gc-sections`. A plan that wrongly counts on that makes a program larger.
bool dropsUnused(const Binary &Program, llvm::ArrayRef<Contribution> Files);

/// The symbols that \p Program keeps for other reasons than that the code of
/// \p Files uses them. A file may be given under several sets of decisions.
llvm::Expected<llvm::DenseSet<Id>> rootsOf(const Binary &Program,
                                           llvm::ArrayRef<Contribution> Files);

/// All allocated sections that have contents.
llvm::Expected<int64_t> loadedBytes(llvm::StringRef Path);

} // namespace inlay::tune

#endif
