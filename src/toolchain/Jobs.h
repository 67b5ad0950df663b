// Running several programs at a time, in a scratch folder that goes afterwards.

#ifndef INLAY_TOOLCHAIN_JOBS_H
#define INLAY_TOOLCHAIN_JOBS_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/Support/Error.h"
#include <string>
#include <vector>

namespace inlay {

struct Job {
  /// As in "compiling main.c".
  std::string Title;
  /// Empty for the current one.
  std::string Folder;
  /// The path of the program first.
  std::vector<std::string> Line;
};

class Scratch {
public:
  static llvm::Expected<std::unique_ptr<Scratch>> create();
  Scratch(const Scratch &) = delete;
  ~Scratch();

  /// An absolute path in the folder that has not been given out before.
  std::string newPath(llvm::StringRef Extension = "");

private:
  explicit Scratch(llvm::StringRef Folder) : Folder(Folder) {}

  const std::string Folder;
  unsigned Paths = 0;
};

/// Stops at the first failure, and returns what that job printed. An interrupt
/// is a failure too, so that the scratch folder is removed. \p Parallel is zero
/// for one job on each core.
llvm::Error runJobs(llvm::ArrayRef<Job> Jobs, unsigned Parallel, Scratch &Logs,
                    llvm::function_ref<void(size_t Index)> Starting);

} // namespace inlay

#endif
