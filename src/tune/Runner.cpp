#include "tune/Runner.h"
#include "support/Compat.h"
#include "trial/Words.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Threading.h"

using namespace llvm;

namespace inlay::tune {
namespace {

constexpr StringLiteral ListMark = "{list}";

std::string replaced(StringRef Text, StringRef Old, StringRef New) {
  SmallVector<StringRef> Pieces;
  Text.split(Pieces, Old);
  return join(Pieces, New);
}

std::string forShell(StringRef Word) {
  if (!Word.empty() && all_of(Word, [](char C) {
        return isAlnum(C) || StringRef("/._-+=,@").contains(C);
      }))
    return Word.str();
  return "'" + replaced(Word, "'", "'\\''") + "'";
}

std::string logOf(StringRef Script) { return (Script + ".log").str(); }

Error writeScript(const std::string &Path, const Job &What) {
  std::string Text = "#!/bin/sh\nexec >" + forShell(logOf(Path)) + " 2>&1\n";
  if (!What.Folder.empty())
    Text += "cd " + forShell(What.Folder) + " || exit\n";
  Text += "exec " + join(map_range(What.Line, forShell), " ") + "\n";
  if (Error E = trial::saveText(Path, Text))
    return E;
  return errorCodeToError(sys::fs::setPermissions(
      Path, sys::fs::owner_all | sys::fs::all_read | sys::fs::all_exe));
}

bool hasOutputs(const Step &S) {
  return all_of(S.Outputs, [](StringRef P) { return sys::fs::exists(P); });
}

} // namespace

Error outOfTime() {
  return createStringError("time ran out before the search could start; run "
                           "again to go on from here, or give more --time");
}

Runner::Runner(Scratch &Files, std::vector<std::string> Launcher,
               unsigned Parallel)
    : Parallel(hardware_concurrency(Parallel).compute_thread_count()),
      Files(Files), Launcher(std::move(Launcher)) {}

double Runner::elapsed() const {
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - Start)
      .count();
}

std::vector<Ending> Runner::runAll(ArrayRef<Job> Jobs) {
  std::vector<Ending> Endings(Jobs.size());
  auto Starting = [&](size_t Index) { Endings[Index].Seconds = -elapsed(); };
  auto Ended = [&](size_t Index, Error Problem) {
    Ending &E = Endings[Index];
    E.How = Problem ? Ending::Failed : Ending::Done;
    E.Message = toString(std::move(Problem));
    E.Seconds += elapsed();
    return Error::success();
  };
  auto GoesOn = [&] {
    Tick();
    return !isLate();
  };
  // Since no job's failure is passed on, nothing else is left to fail.
  Interrupted |=
      errorToBool(runJobs(Jobs, Parallel, Files, {Starting, Ended, GoesOn}));
  return Endings;
}

/// Each step becomes a script. The launcher gets one script as its last word
/// and as the line on its input, or a list of all of them.
Expected<std::vector<Ending>> Runner::launch(ArrayRef<Step> Steps) {
  std::string Folder = Files.newPath();
  if (std::error_code Problem = sys::fs::create_directory(Folder))
    return createFileError(Folder, Problem);
  auto Clean = compat::onExit(
      [&] { std::ignore = sys::fs::remove_directories(Folder); });
  bool TakesList =
      any_of(Launcher, [](StringRef W) { return W.contains(ListMark); });

  std::vector<std::string> Scripts;
  std::vector<Job> Jobs;
  for (const Step &S : Steps) {
    std::string Script = Folder + "/" + utostr(Scripts.size()) + ".sh";
    Scripts.push_back(Script);
    if (Error E = writeScript(Script, S.What))
      return E;
    if (TakesList)
      continue;
    Job &J = Jobs.emplace_back("the launcher", "", Launcher, Script + ".in");
    std::string Inputs = join_items(",", Script, join(S.Inputs, ","));
    std::string Outputs = join_items(",", logOf(Script), join(S.Outputs, ","));
    for (std::string &Word : J.Line)
      Word = replaced(replaced(Word, "{inputs}", Inputs), "{outputs}", Outputs);
    J.Line.push_back(Script);
    if (Error E = trial::saveText(J.Input, Script + "\n"))
      return E;
  }
  if (TakesList) {
    Job &J = Jobs.emplace_back("the launcher", "", Launcher);
    std::string List = Folder + "/list";
    for (std::string &Word : J.Line)
      Word = replaced(Word, ListMark, List);
    if (Error E = trial::saveText(
            List, join(map_range(Scripts, forShell), "\n") + "\n"))
      return E;
  }

  std::vector<Ending> Launches = runAll(Jobs);
  std::vector<Ending> Endings;
  for (auto [Index, S] : enumerate(Steps)) {
    Ending &E = Endings.emplace_back(Launches[TakesList ? 0 : Index]);
    if (TakesList)
      E.Seconds *= std::min(1.0, double(Parallel) / double(Steps.size()));
    // Part of a list may be done. Clang's outputs appear only once complete.
    if (E.How == Ending::OutOfTime && !(TakesList && hasOutputs(S)))
      continue;
    auto Log = MemoryBuffer::getFile(logOf(Scripts[Index]));
    if (!Log)
      return createStringError("the launcher '" + join(Launcher, " ") +
                               "' did not run its command" +
                               (E.Message.empty() ? "" : "; " + E.Message));
    // An engine's own status may speak of any of its commands.
    E.How = hasOutputs(S) ? Ending::Done : Ending::Failed;
    E.Message = S.What.Title + " failed:\n" + (*Log)->getBuffer().rtrim().str();
  }
  return Endings;
}

Expected<std::vector<Ending>> Runner::run(ArrayRef<Step> Steps) {
  if (!Launcher.empty() && !Steps.empty())
    return launch(Steps);
  std::vector<Job> Jobs;
  for (const Step &S : Steps)
    Jobs.push_back(S.What);
  std::vector<Ending> Endings = runAll(Jobs);
  for (auto [S, E] : zip(Steps, Endings))
    if (E.How == Ending::Done && !hasOutputs(S))
      E = {Ending::Failed,
           S.What.Title + " failed: its flags keep the optimiser from running"};
  return Endings;
}

} // namespace inlay::tune
