#include "cli/Commands.h"
#include "decision/Options.h"
#include "toolchain/Compile.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/FormatVariadic.h"
#include <CLI/CLI.hpp>

using namespace llvm;
using namespace inlay;

namespace {

std::string compilerHelp() {
  std::string Help = "Options of cc and c++, besides all of clang's:\n";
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
  for (const InspectCommand &Command : InspectCommands)
    App.add_subcommand(Command.Name, Command.Help);
  CLI::App *PluginPath = App.add_subcommand(
      "plugin-path", "Print the path of the plugin for clang, opt and lld");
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
  StringRef Command = Argc > 1 ? Argv[1] : "";
  if (any_of(InspectCommands,
             [&](const InspectCommand &C) { return Command == C.Name; }))
    return becomeInspector(Argc, Argv);
  // What follows `cc` and `c++` is in clang's syntax, not CLI11's.
  if (Command != "cc" && Command != "c++")
    return runOwnCommand(Argc, Argv);
  Language Lang = Command == "cc" ? Language::C : Language::CXX;
  return fail(
      toString(becomeClang(Lang, ArrayRef(Argv + 2, Argv + Argc), Argv[0])));
} catch (const std::exception &Problem) {
  return fail(Problem.what());
}
