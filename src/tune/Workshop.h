// The folder in which a tuning keeps its work, so that the next can resume.
//
// Each command runs in a folder of its own. That of a command whose result is
// worth keeping is named by a hash of all that goes in, and marked once it is
// complete.

#ifndef INLAY_TUNE_WORKSHOP_H
#define INLAY_TUNE_WORKSHOP_H

#include "tune/Project.h"
#include "tune/Runner.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/StringSet.h"

namespace inlay::tune {

/// A step, and the folder of its files.
struct Task {
  std::string Folder{};
  Step Work{};
  /// Files to write first, by path.
  std::vector<std::pair<std::string, std::string>> Notes{};
};

class Workshop {
public:
  /// Fails if another tuning is using \p Folder.
  static llvm::Expected<std::unique_ptr<Workshop>>
  open(llvm::StringRef Folder, std::string Inlay,
       std::vector<std::string> Launcher, unsigned Parallel);

  /// The path of what is kept under \p Key from one run to the next.
  std::string kept(llvm::StringRef Kind, Id Key);
  /// A path that is good for this run.
  std::string fleeting() { return Files->newPath(); }
  void removeIfFleeting(llvm::StringRef Path) const;

  /// Runs those of \p Tasks whose folders are not complete yet.
  llvm::Expected<std::vector<Ending>> run(llvm::ArrayRef<Task> Tasks);

  /// Deletes what earlier runs have kept and this one has not asked for.
  void sweep() const;

  /// Zero if the file cannot be read. Each file is read once in a run.
  Id hashOfFile(llvm::StringRef Path);

  /// `inlay cc` with the flags of \p Command, and no inputs or outputs yet.
  std::vector<std::string> driver(const CompileCommand &Command) const;

  Runner &runner() { return *Commands; }
  /// How many commands have run.
  size_t count() const { return Count; }

private:
  Workshop() = default;

  std::string Root;
  std::string Inlay;
  /// Changes with Inlay and with clang.
  Id Tools = 0;
  size_t Count = 0;
  std::unique_ptr<Scratch> Files;
  std::optional<Runner> Commands;
  llvm::StringSet<> Wanted;
  llvm::StringMap<Id> Hashes;
};

Id hashOf(llvm::ArrayRef<std::string> Words);

} // namespace inlay::tune

#endif
