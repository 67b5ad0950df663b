// A plan's file as bytes. `inlay cc` needs no more of it than this.

#ifndef INLAY_PLAN_FILE_H
#define INLAY_PLAN_FILE_H

#include "llvm/Support/Error.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"

namespace inlay::plan {

inline constexpr uint64_t MaxMebibytes = 256;

inline llvm::Expected<std::unique_ptr<llvm::MemoryBuffer>>
openPlan(llvm::StringRef Path) {
  auto Refuse = [&](const llvm::Twine &Why) {
    return llvm::createStringError("cannot read the plan '" + Path +
                                   "': " + Why);
  };
  llvm::sys::fs::file_status Status;
  if (std::error_code Problem = llvm::sys::fs::status(Path, Status))
    return Refuse(Problem.message());
  // The wrapper and the plugin both read it, which a pipe would not survive.
  if (!llvm::sys::fs::is_regular_file(Status))
    return Refuse("not a regular file");
  if (Status.getSize() > MaxMebibytes << 20)
    return Refuse("larger than " + llvm::Twine(MaxMebibytes) + " MiB");
  auto Bytes = llvm::MemoryBuffer::getFile(Path);
  if (!Bytes)
    return Refuse(Bytes.getError().message());
  return std::move(*Bytes);
}

} // namespace inlay::plan

#endif
