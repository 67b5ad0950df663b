// What the two programs behind `inlay` share.

#ifndef INLAY_CLI_COMMANDS_H
#define INLAY_CLI_COMMANDS_H

#include "llvm/Support/Error.h"
#include "llvm/Support/WithColor.h"

namespace inlay {

/// A command that `inlay` leaves to `inlay-inspect`.
struct InspectCommand {
  const char *Name;
  const char *Help;
};

inline constexpr InspectCommand ExplainCommand{
    "explain", "Say why calls were inlined, or not"};
inline constexpr InspectCommand DiffCommand{
    "diff", "Say which decisions differ between two builds, and why"};
inline constexpr InspectCommand ReportCommand{
    "report", "Write the decisions of a whole build as one HTML page"};
inline constexpr InspectCommand TuneCommand{
    "tune", "Search for the decisions that give the smallest program"};
inline constexpr std::array InspectCommands{ExplainCommand, DiffCommand,
                                            ReportCommand, TuneCommand};

/// Returns the exit status.
inline int fail(const llvm::Twine &Message) {
  llvm::WithColor::error(llvm::errs(), "inlay") << Message << "\n";
  return 1;
}

inline int fail(llvm::Error Problem) {
  return fail(toString(std::move(Problem)));
}

} // namespace inlay

#endif
