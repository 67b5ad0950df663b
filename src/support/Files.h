// What all readers of the user's files share.

#ifndef INLAY_SUPPORT_FILES_H
#define INLAY_SUPPORT_FILES_H

#include "llvm/Support/Error.h"

namespace inlay {

inline constexpr llvm::StringLiteral ByteOrderMark = "\xEF\xBB\xBF";

/// An error that names the file at \p Path.
inline llvm::Error refuse(llvm::StringRef Path, const llvm::Twine &Why) {
  return llvm::createFileError(Path, llvm::createStringError(Why));
}

} // namespace inlay

#endif
