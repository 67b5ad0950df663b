#ifndef INLAY_TUNE_PROGRESS_H
#define INLAY_TUNE_PROGRESS_H

#include "inspect/Terminal.h"
#include "tune/Runner.h"

namespace inlay::tune {

/// What is going on, the bytes saved and the time left. A terminal has them on
/// one line, and a log gets a new line every few seconds.
class Progress {
public:
  /// \p Seconds is zero if there is no limit.
  Progress(Runner &Commands, double Seconds);
  Progress(const Progress &) = delete;
  ~Progress() {
    Commands.Tick = [] {};
  }

  /// As in "round 3".
  std::string Doing;
  std::optional<int64_t> Saved;

  /// To be called before anything else is printed.
  void clear() { Line.show(""); }

private:
  void show();

  Runner &Commands;
  const double Seconds;
  double NextInLog = 0;
  ProgressLine Line;
};

} // namespace inlay::tune

#endif
