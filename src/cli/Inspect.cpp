// The program that `inlay` becomes for explain, diff, report and tune. They
// need far more of LLVM than `inlay cc` can afford to load for each file of a
// build.

#include "cli/Commands.h"
#include "decision/Options.h"
#include "diff/Diff.h"
#include "explain/Explain.h"
#include "report/Report.h"
#include "tune/Tune.h"
#include <CLI/CLI.hpp>
#include <cmath>

using namespace llvm;
using namespace inlay;

namespace {

void addPolicy(CLI::App &Command, const std::string &Name, std::string &Into,
               const std::string &Help) {
  Command.add_option(Name, Into, Help)
      ->type_name("NAME")
      ->check([](const std::string &Value) {
        return toString(parseSetting("policy=" + Value, "--").takeError());
      });
}

void addBuild(CLI::App &Command, Inputs &Into) {
  Command
      .add_option("-p", Into.Database, "The folder of compile_commands.json")
      ->type_name("BUILD");
  Command
      .add_option("-j,--jobs", Into.Jobs,
                  "Compiles at a time (default: one for each core)")
      ->type_name("N")
      ->check(CLI::Range(1, 4096).description(""));
  Command.footer("Flags for clang follow '--'.");
}

void addInputs(CLI::App &Command, Inputs &Into) {
  addBuild(Command, Into);
  addPolicy(Command, "--policy", Into.Policy,
            "The policy to compile with; classic decides as stock clang does");
}

void addPaths(CLI::App &Command, Inputs &Into) {
  Command
      .add_option("FILE", Into.Paths,
                  "C, C++, .ll or .bc files, or folders of records")
      ->type_name("");
  addInputs(Command, Into);
}

template <typename Request>
void addOutput(CLI::App &Command, Request &Into, bool &All) {
  Command
      .add_option_function<std::string>(
          "--format",
          [&](const std::string &Name) {
            Into.Format =
                Name == "json" ? OutputFormat::Json : OutputFormat::Text;
          },
          "How to print")
      ->check(CLI::IsMember({"text", "json"}));
  Command
      .add_option("--limit", Into.Limit,
                  "The most entries in text, or 0 for all")
      ->type_name("N")
      ->check(CLI::Range(0, INT_MAX).description(""))
      ->capture_default_str();
  Command.add_flag("--all", All, "Include calls in the system's headers");
}

void addExplain(CLI::App &Command, ExplainRequest &R) {
  addPaths(Command, R.From);
  Command
      .add_option("--callee", R.Asked.Callee,
                  "Explain the calls of this function")
      ->type_name("NAME");
  Command
      .add_option("--caller", R.Asked.Caller,
                  "Explain the calls in this function")
      ->type_name("NAME");
  Command.add_option("--line", R.Asked.Line, "Explain the calls on this line")
      ->type_name("[FILE:]N");
  Command.add_flag("-v,--verbose", R.Verbose,
                   "Add the counters of the analysis");
  addOutput(Command, R, R.Asked.All);
}

void addReport(CLI::App &Command, ReportRequest &R) {
  addPaths(Command, R.From);
  Command.add_option("-o,--output", R.Output, "The page to write")
      ->type_name("FILE")
      ->capture_default_str();
  Command
      .add_option("--binary", R.Binaries,
                  "A program or object to measure, in place of those that the "
                  "records name")
      ->type_name("FILE")
      ->allow_extra_args(false);
}

void addTune(CLI::App &Command, tune::TuneRequest &R) {
  Command
      .add_option("FILE", R.From.Paths,
                  "C, C++, .ll or .bc files (default: all of the build's)")
      ->type_name("");
  addBuild(Command, R.From);
  Command
      .add_option("-o,--output", R.Output, "The plan to write, or to improve")
      ->type_name("FILE")
      ->capture_default_str();
  Command
      .add_option("--binary", R.Binary,
                  "The linked program, which tells what the link keeps")
      ->type_name("EXE");
  Command
      .add_option("--time", R.Seconds,
                  "End within this time (default: 120, or none with --rounds)")
      ->type_name("SECONDS")
      ->check(CLI::Range(0.001, 1e9).description(""))
      ->check([](const std::string &Text) {
        return std::isnan(std::strtod(Text.c_str(), nullptr)) ? "not a number"
                                                              : "";
      });
  Command
      .add_option("--rounds", R.Rounds,
                  "End after this many rounds, with the same plan at any -j")
      ->type_name("N")
      ->check(CLI::Range(0, INT_MAX).description(""));
  Command
      .add_option("--launcher", R.Launcher,
                  "Run each compile through this, such as 'srun' or 'parallel "
                  ":::: {list}'")
      ->type_name("CMD");
  Command
      .add_option("--work", R.Work,
                  "Where to keep what a later run resumes from (default: the "
                  "plan's name with .work)")
      ->type_name("DIR");
  Command.add_flag("--all", R.ListsAll,
                   "List every call in the plan, also where the policy agrees");
}

int runTune(const tune::TuneRequest &R) {
  constexpr int Interrupted = 130;
  int Status = 0;
  handleAllErrors(tune::tune(R), [&](const ErrorInfoBase &Problem) {
    Status = fail(Problem.message());
    if (Problem.isA<StringError>() &&
        Problem.convertToErrorCode() == std::errc::interrupted)
      Status = Interrupted;
  });
  return Status;
}

/// What one side of a diff has of its own.
struct Side {
  std::string Path;
  std::string Flags;
  std::string Policy;

  Inputs over(Inputs Common) const {
    if (!Path.empty())
      Common.Paths = {Path};
    append_range(Common.Flags, splitWords(Flags));
    if (!Policy.empty())
      Common.Policy = Policy;
    return Common;
  }
};

void addSide(CLI::App &Command, const std::string &Name, Side &Into) {
  Command
      .add_option(StringRef(Name).upper(), Into.Path,
                  "The " + Name + " source file, or folder of records")
      ->type_name("");
  Command
      .add_option("--" + Name + "-flags", Into.Flags,
                  "More flags for the " + Name + " side")
      ->type_name("FLAGS");
  addPolicy(Command, "--" + Name + "-policy", Into.Policy,
            "The policy of the " + Name + " side");
}

Error runDiff(DiffRequest R, const Inputs &Common, const Side &Old, Side New) {
  if (New.Path.empty() && Old.Flags == New.Flags && Old.Policy == New.Policy)
    return createStringError(
        "name an old and a new version, or one file with --old-flags and "
        "--new-flags, or with --old-policy and --new-policy");
  if (New.Path.empty())
    New.Path = Old.Path;
  R.Old = Old.over(Common);
  R.New = New.over(Common);
  return diff(R);
}

int run(ArrayRef<const char *> Words) {
  // CLI11 would take what follows `--` for more files.
  ArrayRef<const char *> Own =
      Words.take_until([](StringRef W) { return W == "--"; });
  Inputs Common;
  append_range(Common.Flags,
               Words.drop_front(std::min(Own.size() + 1, Words.size())));
  if (Error E =
          findInstalled(Installed::Command, Words[0]).moveInto(Common.Inlay))
    return fail(std::move(E));

  CLI::App App("", "inlay");
  App.require_subcommand(1);
  auto Add = [&](const InspectCommand &C) -> CLI::App & {
    return *App.add_subcommand(C.Name, C.Help);
  };
  ExplainRequest ToExplain{Common, {}};
  addExplain(Add(ExplainCommand), ToExplain);

  DiffRequest ToDiff;
  Side Old;
  Side New;
  CLI::App &Diff = Add(DiffCommand);
  addSide(Diff, "old", Old);
  addSide(Diff, "new", New);
  addInputs(Diff, Common);
  addOutput(Diff, ToDiff, ToDiff.All);

  ReportRequest ToReport{Common};
  CLI::App &Report = Add(ReportCommand);
  addReport(Report, ToReport);

  tune::TuneRequest ToTune{Common};
  CLI::App &Tune = Add(TuneCommand);
  addTune(Tune, ToTune);

  std::string Help =
      "; see 'inlay " + std::string(Own.size() > 1 ? Own[1] : "") + " --help'";
  try {
    App.parse(int(Own.size()), Own.data());
  } catch (const CLI::Success &Done) {
    return App.exit(Done);
  } catch (const CLI::ExtrasError &Problem) {
    return fail(Problem.what() + ("; flags for clang follow '--'" + Help));
  } catch (const CLI::ParseError &Problem) {
    return fail(Problem.what() + Help);
  }
  if (Tune.parsed())
    return runTune(ToTune);
  Error Result = Diff.parsed()     ? runDiff(ToDiff, Common, Old, New)
                 : Report.parsed() ? report(ToReport)
                                   : explain(ToExplain);
  return Result ? fail(std::move(Result)) : 0;
}

} // namespace

int main(int Argc, const char **Argv) try {
  return run(ArrayRef(Argv, Argc));
} catch (const std::exception &Problem) {
  return fail(Problem.what());
}
