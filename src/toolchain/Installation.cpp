#include "toolchain/Installation.h"
#include "toolchain/MemoryFile.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"
#include <cstdlib>

using namespace llvm;

namespace inlay {
namespace {

constexpr unsigned Major = LLVM_VERSION_MAJOR;

/// Set while we ask a program for its version. That program may be a script
/// that runs `inlay cc`, which would ask it again without end.
constexpr const char *AskingVariable = "INLAY_IS_ASKING_VERSION";

/// Searches PATH if there are no \p Folders.
std::optional<std::string> findProgram(StringRef Name,
                                       ArrayRef<StringRef> Folders = {}) {
  ErrorOr<std::string> Path = sys::findProgramByName(Name, Folders);
  if (!Path || !sys::fs::can_execute(*Path))
    return std::nullopt;
  return *Path;
}

/// The folder that \p Program is installed in, if its place shows it to be our
/// version of \p Tool. Starting it to ask takes many times as long as all else
/// that we do. A tool is `PREFIX/bin/TOOL` or `PREFIX/bin/TOOL-N` where clang's
/// headers are in `PREFIX/lib/clang/N`, and where a prefix holds several
/// versions, each has its number in its name.
std::optional<std::string> homeIfOurVersion(StringRef Program, StringRef Tool) {
  SmallString<256> Real;
  if (sys::fs::real_path(Program, Real))
    return std::nullopt;
  StringRef Name = sys::path::filename(Real);
  StringRef Home = sys::path::parent_path(Real);
  if ((Name != Tool && Name != formatv("{0}-{1}", Tool, Major).str()) ||
      !sys::fs::is_directory(Home + "/../lib/clang/" + Twine(Major)))
    return std::nullopt;
  return Home.str();
}

/// The number that follows \p Label in what `Program --version` prints.
std::optional<unsigned> askVersion(StringRef Program, StringRef Label) {
  setenv(AskingVariable, "1", /*overwrite=*/1);
  std::string Text = outputOf(Program, "--version");
  unsetenv(AskingVariable);
  return numberAfter(Label, Text);
}

Error checkVersion(StringRef Clang) {
  if (homeIfOurVersion(Clang, "clang"))
    return Error::success();
  if (std::getenv(AskingVariable))
    return createStringError("'" + Clang + "' runs Inlay again");
  std::optional<unsigned> Version = askVersion(Clang, "clang version ");
  if (Version == Major)
    return Error::success();
  std::string Found =
      Version ? formatv("is clang {0}", *Version).str() : "is not a clang";
  return createStringError(formatv("'{0}' {1}, and this Inlay needs clang {2}",
                                   Clang, Found, Major));
}

} // namespace

Expected<std::string> findInstalled(Installed Which, const char *Argv0) {
  constexpr std::array Names{"plugin", "command", "program", "program"};
  constexpr std::array Paths{INLAY_PLUGIN_FROM_COMMAND, "../bin/inlay",
                             "../libexec/inlay-inspect",
                             "../libexec/inlay-rustc"};
  SmallString<256> Path(sys::fs::getMainExecutable(
      Argv0, reinterpret_cast<void *>(&findInstalled)));
  sys::path::remove_filename(Path);
  sys::path::append(Path, Paths[size_t(Which)]);
  sys::path::remove_dots(Path, /*remove_dot_dot=*/true);
  if (!sys::fs::is_regular_file(Path))
    return createStringError("the " + Twine(Names[size_t(Which)]) + " '" +
                             Path + "' is missing; build Inlay again");
  return Path.str().str();
}

std::string stampOf(StringRef Path) {
  sys::fs::file_status Status;
  if (sys::fs::status(Path, Status))
    return "missing";
  return formatv("{0}-{1}", Status.getSize(),
                 Status.getLastModificationTime().time_since_epoch().count());
}

Expected<std::string> findOnPath(StringRef Name) {
  if (std::optional<std::string> Path = findProgram(Name))
    return *Path;
  return createStringError("cannot run '" + Name + "': no such program");
}

std::string outputOf(StringRef Program, StringRef Flag) {
  std::optional<std::string> Output = expectedToOptional(createMemoryFile());
  if (!Output)
    return "";
  sys::ExecuteAndWait(Program, {Program, Flag}, std::nullopt,
                      {StringRef(), *Output, StringRef()});
  auto Text = MemoryBuffer::getFile(*Output);
  return Text ? (*Text)->getBuffer().str() : "";
}

std::optional<unsigned> numberAfter(StringRef Label, StringRef Text) {
  StringRef Digits = Text.split(Label).second;
  unsigned Number = 0;
  return Digits.consumeInteger(10, Number) ? std::nullopt
                                           : std::optional(Number);
}

Expected<std::string> findClang(Language Lang, StringRef Chosen) {
  if (!Chosen.empty()) {
    Expected<std::string> Path = findOnPath(Chosen);
    if (!Path)
      return Path;
    if (Error E = checkVersion(*Path))
      return E;
    return *Path;
  }

  std::string Name = Lang == Language::C ? "clang" : "clang++";
  for (const std::string &Candidate :
       {INLAY_LLVM_BIN_DIR "/" + Name, Name + "-" + std::to_string(Major),
        Name})
    if (std::optional<std::string> Path = findProgram(Candidate);
        Path && !errorToBool(checkVersion(*Path)))
      return *Path;
  return createStringError(formatv("found no clang {0}; install clang-{0}, or "
                                   "name one with --inlay-clang=PATH",
                                   Major));
}

bool isMatchingLld(StringRef Linker, ArrayRef<std::string> Folders,
                   StringRef Clang) {
  if (Linker.empty())
    return false;
  // Behind ccache or a script, the likeliest clang is the one we were built
  // for.
  std::string Home =
      homeIfOurVersion(Clang, "clang").value_or(INLAY_LLVM_BIN_DIR);
  SmallVector<StringRef> First(Folders);
  First.push_back(Home);
  std::optional<std::string> Path = findProgram(Linker, First);
  if (!Path)
    Path = findProgram(Linker);
  return Path &&
         (homeIfOurVersion(*Path, "lld") || askVersion(*Path, "LLD ") == Major);
}

} // namespace inlay
