#ifndef INLAY_INSPECT_SOURCES_H
#define INLAY_INSPECT_SOURCES_H

#include "llvm/ADT/StringMap.h"
#include "llvm/Support/Chrono.h"
#include "llvm/Support/MemoryBuffer.h"
#include <vector>

namespace inlay {

/// The lines of source files, each file read once.
class Sources {
public:
  /// Without their ends. None if the file cannot be read. Warns once if it has
  /// changed since \p Recorded.
  llvm::ArrayRef<llvm::StringRef> linesOf(llvm::StringRef Path,
                                          llvm::sys::TimePoint<> Recorded);
  /// Empty if there is no such line.
  llvm::StringRef line(llvm::StringRef Path, unsigned Number,
                       llvm::sys::TimePoint<> Recorded);

  /// The offset in a line() of what clang calls \p Column.
  size_t offsetOf(llvm::StringRef Path, unsigned Number, unsigned Column) const;

private:
  struct File {
    std::unique_ptr<llvm::MemoryBuffer> Bytes;
    std::vector<llvm::StringRef> Lines;
    bool HasByteOrderMark = false;
  };
  llvm::StringMap<File> Files;
};

} // namespace inlay

#endif
