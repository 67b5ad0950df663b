#ifndef INLAY_TOOLCHAIN_MEMORYFILE_H
#define INLAY_TOOLCHAIN_MEMORYFILE_H

#include "llvm/ADT/SmallString.h"
#include "llvm/Support/Errno.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/FileSystem.h"
#include <sys/mman.h>

namespace inlay {

/// Creates an empty file that lasts as long as this process, across `exec`,
/// after which nobody is left to remove a temporary one. Its path names this
/// process, and so holds in children that close what they inherit.
inline llvm::Expected<std::string> createMemoryFile() {
  int Descriptor = memfd_create("inlay", 0);
  llvm::SmallString<32> Folder;
  if (Descriptor < 0 || llvm::sys::fs::real_path("/proc/self/fd", Folder))
    return llvm::createStringError("cannot create a file in /proc/self/fd: " +
                                   llvm::sys::StrError());
  return (Folder + "/" + llvm::Twine(Descriptor)).str();
}

} // namespace inlay

#endif
