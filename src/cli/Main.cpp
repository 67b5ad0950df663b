#include "cli/Commands.h"
#include "decision/Options.h"
#include "toolchain/Cargo.h"
#include "toolchain/Compile.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"
#include <CLI/CLI.hpp>

using namespace llvm;
using namespace inlay;

namespace {

std::string compilerHelp() {
  std::string Help = "Options of cc, c++ and cargo, besides their own:\n";
  for (const OptionSpec &Spec : optionTable()) {
    std::string Usage = ("--inlay-" + Spec.Name +
                         (Spec.ValueName.empty() ? "" : "=") + Spec.ValueName)
                            .str();
    Help += formatv("  {0,-22}{1}\n", Usage, Spec.Help);
  }
  return Help +
         "\nExamples:\n"
         "  inlay cc -Oz main.c -o main\n"
         "  make CC=\"inlay cc\" CXX=\"inlay c++\"\n"
         "  inlay cargo build --release\n"
         "  inlay explain main.c --callee parse -- -O2\n"
         "  inlay report -p build -o report.html\n"
         "  clang-" +
         std::to_string(LLVM_VERSION_MAJOR) +
         " -O2 -fpass-plugin=\"$(inlay plugin-path)\" -c main.c";
}

int printPluginPath(const char *Argv0) {
  Expected<std::string> Plugin = findInstalled(Installed::Plugin, Argv0);
  if (!Plugin)
    return fail(Plugin.takeError());
  outs() << *Plugin << "\n";
  return 0;
}

int printFlags(ArrayRef<const char *> Arguments, const char *Argv0) {
  Expected<std::vector<std::string>> Flags = addedFlags(Arguments, Argv0);
  if (!Flags)
    return fail(Flags.takeError());
  for (const std::string &Flag : *Flags)
    outs() << Flag << "\n";
  return 0;
}

int becomeInspector(int Argc, const char **Argv) {
  Expected<std::string> Program = findInstalled(Installed::Inspector, Argv[0]);
  return fail(Program ? execute(*Program,
                                std::vector<std::string>(Argv + 1, Argv + Argc))
                      : Program.takeError());
}

int runOwnCommand(int Argc, const char **Argv) {
  CLI::App App("Inlay: a better inliner for LLVM.", "inlay");
  App.set_version_flag("--version",
                       "Inlay " INLAY_VERSION " for LLVM " LLVM_VERSION_STRING);
  App.add_subcommand("cc", "Run clang with Inlay");
  App.add_subcommand("c++", "Run clang++ with Inlay");
  App.add_subcommand("cargo", "Run cargo, with Inlay in rustc");
  for (const InspectCommand &Command : InspectCommands)
    App.add_subcommand(Command.Name, Command.Help);
  CLI::App *PluginPath = App.add_subcommand(
      "plugin-path", "Print the path of the plugin for clang, opt and lld");
  App.add_subcommand(
      "flags", "Print what cc would add to these arguments, one to a line");
  App.footer(compilerHelp());
  try {
    App.parse(Argc, Argv);
  } catch (const CLI::Success &Done) {
    return App.exit(Done);
  } catch (const CLI::ParseError &Problem) {
    return fail(Twine(Problem.what()) + "; see 'inlay --help'");
  }
  return PluginPath->parsed() ? printPluginPath(Argv[0])
                              : fail("no command given; see 'inlay --help'");
}

} // namespace

int main(int Argc, const char **Argv) try {
  // `inlay-cc` is `inlay cc`, for tools that take a compiler as one word.
  ArrayRef<const char *> Rest = ArrayRef(Argv, Argc).drop_front();
  StringRef Command = sys::path::filename(Argv[0]);
  if (Command == "inlay-rustc") {
    Error Problem = becomeRustc(Rest, Argv[0]);
    return Problem ? fail(std::move(Problem)) : 0;
  }
  if (Command == "inlay-cc" || Command == "inlay-c++") {
    Command.consume_front("inlay-");
  } else if (!Rest.empty()) {
    Command = Rest.front();
    Rest = Rest.drop_front();
  } else {
    Command = "";
  }

  if (any_of(InspectCommands,
             [&](const InspectCommand &C) { return Command == C.Name; }))
    return becomeInspector(Argc, Argv);
  // What follows these is in another program's syntax, not CLI11's.
  if (Command == "cc" || Command == "c++")
    return fail(becomeClang(Command == "cc" ? Language::C : Language::CXX, Rest,
                            Argv[0]));
  if (Command == "cargo")
    return fail(becomeCargo(Rest, Argv[0]));
  if (Command == "flags")
    return printFlags(Rest, Argv[0]);
  return runOwnCommand(Argc, Argv);
} catch (const std::exception &Problem) {
  return fail(Problem.what());
}
