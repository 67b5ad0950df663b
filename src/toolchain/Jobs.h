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
  /// The file that it reads as its standard input.
  std::string Input = "/dev/null";
};

class Scratch {
public:
  /// A relative \p Stem is in the system's temporary folder.
  static llvm::Expected<std::unique_ptr<Scratch>>
  create(const llvm::Twine &Stem = "inlay");
  Scratch(const Scratch &) = delete;
  ~Scratch();

  /// An absolute path in the folder that has not been given out before.
  std::string newPath(llvm::StringRef Extension = "");

private:
  explicit Scratch(llvm::StringRef Folder) : Folder(Folder) {}

  const std::string Folder;
  unsigned Paths = 0;
};

struct JobEvents {
  llvm::function_ref<void(size_t Index)> Starting;
  /// Gets what a failed job printed. An error that it returns stops all jobs.
  /// Without it, the first failure does.
  llvm::function_ref<llvm::Error(size_t Index, llvm::Error Problem)> Ended = {};
  /// Asked several times a second. False stops all jobs, and is no failure.
  llvm::function_ref<bool()> GoesOn = {};
};

/// An interrupt is a failure too, so that the scratch folder is removed.
/// \p Parallel is zero for one job on each core.
llvm::Error runJobs(llvm::ArrayRef<Job> Jobs, unsigned Parallel, Scratch &Logs,
                    const JobEvents &Events);

/// From now on, an interrupt waits for runJobs() to take it.
void deferInterrupts();

} // namespace inlay

#endif
