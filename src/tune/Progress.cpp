#include "tune/Progress.h"
#include "inspect/Wording.h"
#include "llvm/Support/Process.h"
#include <cmath>

using namespace llvm;

namespace inlay::tune {
namespace {

constexpr double SecondsBetweenLogLines = 5;

} // namespace

Progress::Progress(Runner &Commands, double Seconds)
    : Commands(Commands), Seconds(Seconds) {
  Commands.Tick = [this] { show(); };
}

void Progress::show() {
  double Now = Commands.elapsed();
  std::string Text = Doing;
  if (Saved)
    Text += ", " + grouped(*Saved) + " bytes saved";
  if (Seconds > 0)
    Text +=
        ", " + grouped(std::llround(std::max(Seconds - Now, 0.0))) + " s left";
  if (sys::Process::StandardErrIsDisplayed()) {
    Line.show(Text);
  } else if (Now >= NextInLog) {
    note(Text);
    NextInLog = Now + SecondsBetweenLogLines;
  }
}

} // namespace inlay::tune
