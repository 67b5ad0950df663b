#include "toolchain/Installation.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"

using namespace llvm;

namespace inlay {
namespace {

constexpr unsigned Major = LLVM_VERSION_MAJOR;

std::optional<std::string> findProgram(StringRef Name) {
  ErrorOr<std::string> Path = sys::findProgramByName(Name);
  if (!Path || !sys::fs::can_execute(*Path))
    return std::nullopt;
  return *Path;
}

/// Starting clang takes many times as long as all else that we do. An installed
/// clang is `PREFIX/bin/clang-N` or has its headers in `PREFIX/lib/clang/N`,
/// and where a prefix holds several versions, each has its number in its name.
bool isPlainlyOurVersion(StringRef Clang) {
  SmallString<256> Real;
  if (sys::fs::real_path(Clang, Real))
    return false;
  StringRef Name = sys::path::filename(Real);
  if (Name != "clang" && Name != formatv("clang-{0}", Major).str())
    return false;
  return sys::fs::is_directory(sys::path::parent_path(Real) + "/../lib/clang/" +
                               Twine(Major));
}

/// The major version that \p Program reports, if it says that it is a clang.
std::optional<unsigned> askVersion(StringRef Program) {
  SmallString<128> Output;
  if (sys::fs::createTemporaryFile("inlay-version", "txt", Output))
    return std::nullopt;
  FileRemover Cleanup(Output);
  sys::ExecuteAndWait(Program, {Program, "--version"}, std::nullopt,
                      {StringRef(), Output.str(), StringRef()});
  auto Text = MemoryBuffer::getFile(Output);
  if (!Text)
    return std::nullopt;
  StringRef Number = (*Text)->getBuffer().split("clang version ").second;
  unsigned Version = 0;
  return Number.consumeInteger(10, Version) ? std::nullopt
                                            : std::optional(Version);
}

Error checkVersion(StringRef Clang) {
  std::optional<unsigned> Version =
      isPlainlyOurVersion(Clang) ? Major : askVersion(Clang);
  if (Version == Major)
    return Error::success();
  std::string Found =
      Version ? formatv("is clang {0}", *Version).str() : "is not a clang";
  return createStringError(formatv("'{0}' {1}, and this Inlay needs clang {2}",
                                   Clang, Found, Major));
}

} // namespace

Expected<std::string> findPlugin(const char *Argv0) {
  SmallString<256> Path(
      sys::fs::getMainExecutable(Argv0, reinterpret_cast<void *>(&findPlugin)));
  sys::path::remove_filename(Path);
  sys::path::append(Path, INLAY_PLUGIN_FROM_COMMAND);
  sys::path::remove_dots(Path, /*remove_dot_dot=*/true);
  if (!sys::fs::is_regular_file(Path))
    return createStringError("the plugin '" + Path +
                             "' is missing; build Inlay again");
  return Path.str().str();
}

Expected<std::string> findClang(Language Lang, StringRef Chosen) {
  if (!Chosen.empty()) {
    std::optional<std::string> Path = findProgram(Chosen);
    if (!Path)
      return createStringError("cannot run '" + Chosen + "': no such program");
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

} // namespace inlay
