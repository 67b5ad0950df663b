#include "toolchain/Compile.h"
#include "toolchain/Invocation.h"
#include "toolchain/MemoryFile.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/Errno.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/WithColor.h"
#include "llvm/Support/xxhash.h"
#include <unistd.h>

using namespace llvm;

namespace inlay {
namespace {

using Words = std::vector<std::string>;

Words pluginOptions(ArrayRef<Setting> Settings) {
  Words Result;
  for (const Setting &S : Settings)
    if (S.Spec->ForPlugin)
      Result.push_back(("-inlay-" + S.Spec->Name + "=" + S.Value).str());
  return Result;
}

Words compileFlags(const std::string &Plugin, const Words &Options) {
  // Only `-fplugin` makes ccache notice that the plugin has changed. Plain
  // `-mllvm` would also reach the assembler, which loads no plugins.
  Words Result{"-fpass-plugin=" + Plugin, "-fplugin=" + Plugin};
  for (const std::string &Option : Options)
    Result.insert(Result.end(), {"-Xclang", "-mllvm", "-Xclang", Option});
  return Result;
}

Words lldFlags(const std::string &Plugin, const Words &Options) {
  // `-Wl,` would split a path at its commas. `-load` lets lld parse our
  // options, and keeps our objects apart from stock's in the ThinLTO cache.
  // The stamp does so for those of another build of Inlay.
  Words Result{"-Xlinker", "--load-pass-plugin=" + Plugin,
               "-Xlinker", "-mllvm=-load=" + Plugin,
               "-Xlinker", "-mllvm=-inlay-stamp=" + stampOf(Plugin)};
  for (const std::string &Option : Options)
    Result.insert(Result.end(), {"-Xlinker", "-mllvm=" + Option});
  return Result;
}

/// The flags that bring the plugin into \p Link, or the reason why none can.
/// lld gets them without `-flto` too, since it optimises any bitcode anyway.
Expected<Words> linkFlags(const LinkStep &Link, StringRef Clang,
                          const std::string &Plugin, const Words &Options) {
  if (!Link.Lto && !Link.LinkerIsCalledLld)
    return Words();
  // Clang leaves the link of bare-metal x86 to gcc, and so to gcc's linker.
  if (!Link.Target.isOSBinFormatELF() ||
      (Link.Target.isX86() && Link.Target.isOSUnknown()))
    return createStringError("the linker for " + Link.Target.str() +
                             " cannot load Inlay");

  StringRef Linker = Link.LinkerIsChosen ? StringRef(Link.Linker) : "ld.lld";
  if (!isMatchingLld(Linker, Link.Folders, Clang))
    return createStringError(
        Link.LinkerIsChosen
            ? formatv("only lld {0} can load Inlay, and the linker is '{1}'",
                      LLVM_VERSION_MAJOR, Linker)
                  .str()
            : formatv("lld-{0} is not installed", LLVM_VERSION_MAJOR).str());
  Words Result = lldFlags(Plugin, Options);
  if (!Link.LinkerIsChosen)
    Result.emplace_back("-fuse-ld=lld");
  return Result;
}

/// Shows make, and a cache in front of us, what the command line does not.
Words dependencyFlags(const Invocation &Command, const std::string &Plugin) {
  std::string Marker =
      (sys::path::parent_path(Plugin) + "/inlay-cache.inc").str();
  std::string Plan = applySettings(Command.Settings).Plan;
  // ccache sets this for the compiler that it runs.
  bool IsCached = sys::Process::GetEnv("CCACHE_DISABLE").has_value();
  Words ForFrontEnd;
  if (!Plan.empty())
    ForFrontEnd.push_back("-fdepfile-entry=" + Plan);
  if (IsCached)
    ForFrontEnd.push_back("-fdepfile-entry=" + Marker);
  std::string Unseen =
      sys::Process::GetEnv(OptionsVariable).value_or("") + Command.PlanHash;
  if (Command.OnlyPreprocesses && (IsCached || !Unseen.empty())) {
    // A line number is positive, and has 31 bits.
    for (int Half : {0, 1})
      ForFrontEnd.push_back(
          formatv("-DINLAY_HASH_{0}={1}", Half,
                  (xxh3_64bits(Unseen) >> (32 * Half) & 0x3fffffff) + 1));
    ForFrontEnd.push_back("-include" + Marker);
  }
  Words Result;
  for (const std::string &Word : ForFrontEnd)
    Result.insert(Result.end(), {"-Xclang", Word});
  return Result;
}

Words flagsForPlugin(const Invocation &Command, StringRef Clang,
                     const std::string &Plugin) {
  Words Options = pluginOptions(Command.Settings);
  // Clang drops what a command has no use for, and here does so silently.
  Words Result{"--start-no-unused-arguments"};
  append_range(Result, compileFlags(Plugin, Options));
  append_range(Result, dependencyFlags(Command, Plugin));
  if (Command.NeedsLocations)
    Result.insert(Result.end(),
                  {"-Xclang", "-opt-record-format", "-Xclang", "yaml"});
  if (Command.Link) {
    Expected<Words> Flags = linkFlags(*Command.Link, Clang, Plugin, Options);
    if (Flags)
      append_range(Result, *Flags);
    else if (Command.Link->Lto && Command.WantsWarnings)
      WithColor::warning(errs(), "inlay")
          << toString(Flags.takeError())
          << ", so LLVM's own inliner runs at link time\n";
    else
      consumeError(Flags.takeError());
  }
  Result.emplace_back("--end-no-unused-arguments");
  return Result;
}

Expected<std::string> writeResponseFile(ArrayRef<std::string> Arguments) {
  Expected<std::string> Path = createMemoryFile();
  if (!Path)
    return Path;
  if (std::error_code Problem =
          sys::writeFileWithEncoding(*Path, responseText(Arguments)))
    return createFileError(*Path, Problem);
  return Path;
}

/// \p Arguments in response files, but for empty ones, which a file would lose.
Expected<Words> shorten(ArrayRef<std::string> Arguments) {
  Words Result;
  while (!Arguments.empty()) {
    ArrayRef<std::string> Run =
        Arguments.take_until([](StringRef A) { return A.empty(); });
    if (Run.empty()) {
      Result.emplace_back();
      Arguments = Arguments.drop_front();
      continue;
    }
    Expected<std::string> Path = writeResponseFile(Run);
    if (!Path)
      return Path.takeError();
    Result.push_back("@" + *Path);
    Arguments = Arguments.drop_front(Run.size());
  }
  return Result;
}

Error become(const std::string &Program, Words Arguments) {
  if (!sys::commandLineFitsWithinSystemLimits(
          Program, SmallVector<StringRef>(Arguments.begin(), Arguments.end())))
    if (Error E = shorten(Arguments).moveInto(Arguments))
      return E;
  return execute(Program, Arguments);
}

} // namespace

std::string responseText(ArrayRef<std::string> Arguments) {
  std::string Text;
  raw_string_ostream OS(Text);
  for (const std::string &Argument : Arguments) {
    sys::printArg(OS, Argument, /*Quote=*/true);
    OS << '\n';
  }
  return Text;
}

Error execute(const std::string &Program, ArrayRef<std::string> Arguments) {
  std::vector<const char *> Argv{Program.c_str()};
  for (const std::string &Argument : Arguments)
    Argv.push_back(Argument.c_str());
  Argv.push_back(nullptr);
  execv(Program.c_str(), const_cast<char *const *>(Argv.data()));
  return createStringError("cannot run '" + Program + "': " + sys::StrError());
}

Error becomeClang(Language Lang, ArrayRef<const char *> Arguments,
                  const char *Argv0) {
  Expected<Invocation> Command = readInvocation(Arguments);
  if (!Command)
    return Command.takeError();
  std::string Chosen = applySettings(Command->Settings).Clang;
  Expected<std::string> Clang = findClang(Lang, Chosen);
  if (!Clang)
    return Clang.takeError();
  if (!Command->ForDriver)
    return become(*Clang, std::move(Command->ClangArguments));
  Expected<std::string> Plugin = findInstalled(Installed::Plugin, Argv0);
  if (!Plugin)
    return Plugin.takeError();

  Words All = flagsForPlugin(*Command, *Clang, *Plugin);
  // One choice of clang serves both languages, whatever its name.
  if (!Chosen.empty())
    All.emplace_back(Lang == Language::CXX ? "--driver-mode=g++"
                                           : "--driver-mode=gcc");
  append_range(All, Command->ClangArguments);
  return become(*Clang, std::move(All));
}

Expected<Words> addedFlags(ArrayRef<const char *> Arguments,
                           const char *Argv0) {
  Expected<Invocation> Command = readInvocation(Arguments);
  if (!Command)
    return Command.takeError();
  Expected<std::string> Clang =
      findClang(Language::C, applySettings(Command->Settings).Clang);
  if (!Clang)
    return Clang.takeError();
  Expected<std::string> Plugin = findInstalled(Installed::Plugin, Argv0);
  if (!Plugin)
    return Plugin.takeError();
  return flagsForPlugin(*Command, *Clang, *Plugin);
}

} // namespace inlay
