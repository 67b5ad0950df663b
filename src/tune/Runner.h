// Runs the tuner's commands, here or through a launcher, until time is up.

#ifndef INLAY_TUNE_RUNNER_H
#define INLAY_TUNE_RUNNER_H

#include "toolchain/Jobs.h"
#include <chrono>
#include <functional>
#include <limits>

namespace inlay::tune {

/// A command that reads and writes no other files than these, besides the
/// compiler's own. One that parses a source also reads its headers.
struct Step {
  Job What;
  std::vector<std::string> Inputs;
  std::vector<std::string> Outputs;
};

struct Ending {
  enum { Done, Failed, OutOfTime } How = OutOfTime;
  std::string Message{};
  double Seconds = 0;
};

/// For work that nothing can be done without.
llvm::Error outOfTime();

class Runner {
public:
  /// \p Launcher is empty to run commands directly.
  Runner(Scratch &Files, std::vector<std::string> Launcher, unsigned Parallel);

  /// A step that fails stops no other. The error is a launcher that does not
  /// work.
  llvm::Expected<std::vector<Ending>> run(llvm::ArrayRef<Step> Steps);

  double elapsed() const;
  bool wasInterrupted() const { return Interrupted; }
  bool isLate() const { return elapsed() >= Deadline; }

  const unsigned Parallel;
  /// In seconds from the start. Steps are cut off then.
  double Deadline = std::numeric_limits<double>::infinity();
  /// Called several times a second while steps run.
  std::function<void()> Tick = [] {};

private:
  std::vector<Ending> runAll(llvm::ArrayRef<Job> Jobs);
  llvm::Expected<std::vector<Ending>> launch(llvm::ArrayRef<Step> Steps);

  Scratch &Files;
  bool Interrupted = false;
  const std::vector<std::string> Launcher;
  const std::chrono::steady_clock::time_point Start =
      std::chrono::steady_clock::now();
};

} // namespace inlay::tune

#endif
