#include "toolchain/Cargo.h"
#include "decision/Options.h"
#include "toolchain/Compile.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/Program.h"
#include <cstdlib>

using namespace llvm;

namespace inlay {
namespace {

constexpr const char *WrapperVariable = "RUSTC_WRAPPER";
/// Holds the user's own wrapper, which runs inside ours.
constexpr const char *InnerWrapperVariable = "INLAY_RUSTC_WRAPPER";
constexpr const char *BootstrapVariable = "RUSTC_BOOTSTRAP";

void setVariable(StringRef Name, const std::string &Value) {
  setenv(Name.str().c_str(), Value.c_str(), /*overwrite=*/1);
}

std::string variable(const char *Name) {
  return sys::Process::GetEnv(Name).value_or("");
}

Error run(ArrayRef<std::string> Command) {
  Expected<std::string> Program = findOnPath(Command.front());
  return Program ? execute(*Program, Command.drop_front())
                 : Program.takeError();
}

/// What `rustc -vV` prints, if that rustc can load the plugin.
Expected<std::string> checkedVersion(StringRef Rustc) {
  Expected<std::string> Program = findOnPath(Rustc);
  if (!Program)
    return Program;
  std::string Text = outputOf(*Program, "-vV");
  std::optional<unsigned> Major = numberAfter("LLVM version: ", Text);
  if (Major == LLVM_VERSION_MAJOR)
    return Text;
  return createStringError(formatv(
      "'{0}' {1}, and this Inlay needs a rustc with LLVM {2}", Rustc,
      Major ? formatv("has LLVM {0}", *Major).str() : "names no LLVM version",
      LLVM_VERSION_MAJOR));
}

} // namespace

Error becomeCargo(ArrayRef<const char *> Arguments, const char *Argv0) {
  Expected<std::vector<Setting>> Settings = settingsFromEnvironment();
  if (!Settings)
    return Settings.takeError();
  std::vector<std::string> Command{"cargo"};
  ArrayRef<const char *> Own =
      Arguments.take_until([](StringRef Word) { return Word == "--"; });
  for (StringRef Word : Own)
    if (!Word.consume_front(OptionPrefix))
      Command.push_back(Word.str());
    else if (Error E = parseSetting(Word, OptionPrefix)
                           .moveInto(Settings->emplace_back()))
      return E;
  append_range(Command, Arguments.drop_front(Own.size()));

  std::string Text;
  raw_string_ostream OS(Text);
  for (const Setting &S : *Settings) {
    // Cargo runs rustc in the folder of each crate.
    SmallString<128> Value(S.Value);
    if (is_contained({"DIR", "FILE"}, S.Spec->ValueName))
      if (std::error_code Problem = sys::fs::make_absolute(Value))
        return createFileError(Value, Problem);
    sys::printArg(OS, (S.Spec->Name + "=" + Value).str(), /*Quote=*/true);
    OS << ' ';
  }
  setVariable(OptionsVariable, Text);

  Expected<std::string> Wrapper = findInstalled(Installed::RustcWrapper, Argv0);
  if (!Wrapper)
    return Wrapper.takeError();
  if (variable(WrapperVariable) != *Wrapper)
    setVariable(InnerWrapperVariable, variable(WrapperVariable));
  setVariable(WrapperVariable, *Wrapper);
  // Cargo would remember the version from a build with other options.
  setVariable("CARGO_CACHE_RUSTC_INFO", "0");
  return run(Command);
}

Error becomeRustc(ArrayRef<const char *> Arguments, const char *Argv0) {
  if (Arguments.empty())
    return createStringError("this program is for 'inlay cargo' to run");
  Expected<std::string> Plugin = findInstalled(Installed::Plugin, Argv0);
  if (!Plugin)
    return Plugin.takeError();
  Expected<std::string> Version = checkedVersion(Arguments.front());
  if (!Version)
    return Version.takeError();

  // Cargo keeps apart what compilers of different versions have built.
  if (StringRef(Arguments.back()) == "-vV") {
    Expected<std::vector<Setting>> Settings = settingsFromEnvironment();
    if (!Settings)
      return Settings.takeError();
    outs() << *Version << "inlay: " << stampOf(*Plugin);
    for (const Setting &S : *Settings)
      outs() << ' ' << S.Spec->Name << '='
             << (S.Spec->ValueName == "FILE" ? stampOf(S.Value) : S.Value);
    outs() << '\n';
    return Error::success();
  }

  // rustc splits its list of plugins at spaces.
  if (StringRef(*Plugin).contains(' '))
    return createStringError("rustc cannot load '" + *Plugin +
                             "', because its path has a space");
  std::vector<std::string> Command(Arguments.begin(), Arguments.end());
  Command.push_back("-Zllvm-plugins=" + *Plugin);
  // A stable rustc takes that flag only like this. Crates stay stable code.
  if (!StringRef(*Version).contains("-nightly") &&
      variable(BootstrapVariable).empty()) {
    setVariable(BootstrapVariable, "1");
    Command.emplace_back("-Zallow-features=");
  }
  if (std::string Inner = variable(InnerWrapperVariable); !Inner.empty())
    Command.insert(Command.begin(), Inner);
  return run(Command);
}

} // namespace inlay
