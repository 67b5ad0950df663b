#ifndef INLAY_RECORD_PATHS_H
#define INLAY_RECORD_PATHS_H

#include "llvm/ADT/SmallString.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

namespace inlay::record {

/// The one spelling of \p Path that records use. A relative one is in
/// \p Folder, or in the current folder. The file need not exist.
inline std::string absolutePath(llvm::StringRef Path,
                                llvm::StringRef Folder = "") {
  namespace path = llvm::sys::path;
  llvm::SmallString<256> Whole(path::is_absolute(Path) ? "" : Folder);
  path::append(Whole, Path);
  // `..` after a symbolic link does not lead to the folder before it.
  llvm::SmallString<256> Real;
  if (!llvm::sys::fs::real_path(Whole, Real))
    return Real.str().str();
  // Without a current folder, the relative path is the best that there is.
  std::ignore = llvm::sys::fs::make_absolute(Whole);
  path::remove_dots(Whole, /*remove_dot_dot=*/true);
  return Whole.str().str();
}

} // namespace inlay::record

#endif
