// Clang's own table of options does the parsing, so that `-o -c` is a file name
// and `-Xlinker -E` does not mean "preprocess".

#include "toolchain/Invocation.h"
#include "plan/File.h"
#include "support/Compat.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Option/ArgList.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/xxhash.h"
#include "llvm/TargetParser/Host.h"

#include INLAY_CLANG_OPTIONS_HEADER

using namespace llvm;
using namespace clang::options;

namespace inlay {
namespace {

cl::TokenizerCallback responseFileSyntax(ArrayRef<const char *> Arguments) {
  for (StringRef Argument : reverse(Arguments))
    if (Argument.consume_front("--rsp-quoting="))
      return Argument == "windows" ? cl::TokenizeWindowsCommandLine
                                   : cl::TokenizeGNUCommandLine;
  return cl::TokenizeGNUCommandLine;
}

bool stopsBeforeLink(const opt::ArgList &Args) {
  return Args.hasArg(OPT_c, OPT_S, OPT_E, OPT_M, OPT_MM, OPT_fsyntax_only,
                     OPT__precompile, OPT__analyze, OPT_emit_ast,
                     OPT_emit_static_lib, OPT_extract_api, OPT_fmodule_header,
                     OPT_fmodule_header_EQ, OPT_module_file_info,
                     OPT_verify_pch);
}

bool isHeader(StringRef File, StringRef Type) {
  return Type == "none" ? is_contained({".h", ".H", ".hh", ".hpp", ".hxx"},
                                       sys::path::extension(File))
                        : Type.ends_with("-header");
}

/// If not, a linker flag of ours would count as an input, and start a link of
/// nothing.
bool hasLinkerInput(const opt::ArgList &Args) {
  StringRef Type = "none";
  for (const opt::Arg *A : Args) {
    const opt::Option &O = A->getOption();
    if (O.matches(OPT_x))
      Type = A->getValue();
    if (O.hasFlag(LinkerInput))
      return true;
    if ((O.matches(OPT_INPUT) || O.matches(OPT__DASH_DASH)) &&
        !all_of(A->getValues(), [&](StringRef F) { return isHeader(F, Type); }))
      return true;
  }
  return false;
}

std::string linkerName(const opt::ArgList &Args, const Triple &Target) {
  if (const opt::Arg *Path = Args.getLastArg(OPT_ld_path_EQ))
    return Path->getValue();
  StringRef Flavour = Args.getLastArgValue(OPT_fuse_ld_EQ);
  if (sys::path::is_absolute(Flavour))
    return Flavour.str();
  if (!Flavour.empty() && Flavour != "ld")
    return ("ld." + Flavour).str();
  return Target.isAndroid() || Target.isOSFuchsia() || Target.isOHOSFamily()
             ? "ld.lld"
             : "ld";
}

std::optional<LinkStep> readLinkStep(const opt::ArgList &Args) {
  if (stopsBeforeLink(Args) || !hasLinkerInput(Args))
    return std::nullopt;
  LinkStep Link;
  Link.Target = Triple(Triple::normalize(
      Args.getLastArgValue(OPT_target, sys::getDefaultTargetTriple())));
  Link.Lto = Args.hasFlag(OPT_flto_EQ, OPT_fno_lto, false);
  Link.Linker = linkerName(Args, Link.Target);
  Link.LinkerIsChosen = Args.hasArg(OPT_fuse_ld_EQ, OPT_ld_path_EQ);
  Link.LinkerIsCalledLld = sys::path::filename(Link.Linker).contains("lld") ||
                           Args.getLastArgValue(OPT_fuse_ld_EQ) == "lld";
  Link.Folders = Args.getAllArgValues(OPT_B);
  return Link;
}

Error addDefault(StringRef Name, StringRef Value, Invocation &Command) {
  if (Value.empty() || any_of(Command.Settings, [&](const Setting &S) {
        return S.Spec->Name == Name;
      }))
    return Error::success();
  return parseSetting((Name + "=" + Value).str(), OptionPrefix)
      .moveInto(Command.Settings.emplace_back());
}

Error addOutput(const opt::ArgList &Args, Invocation &Command) {
  return addDefault("output",
                    Args.getLastArgValue(OPT_o, Command.Link ? "a.out" : "./"),
                    Command);
}

/// Tells the plugin what only the command line knows.
Error prepareRecord(const opt::ArgList &Args, Invocation &Command) {
  // Clang tracks source locations for remarks, and this flag alone asks for
  // none. It is set already if the user has chosen a format.
  Command.NeedsLocations = !Args.hasArg(OPT_fsave_optimization_record_EQ);

  std::vector<std::string> System;
  for (const opt::Arg *A :
       Args.filtered(OPT_isystem, OPT_cxx_isystem, OPT_idirafter, OPT_isysroot,
                     OPT__sysroot_EQ))
    System.emplace_back(A->getValue());
  return joinErrors(addDefault("system", join(System, ":"), Command),
                    addOutput(Args, Command));
}

/// Build caches hash a command, and not the files that its options name.
Error preparePlan(const opt::ArgList &Args, StringRef Path,
                  Invocation &Command) {
  auto Plan = plan::openPlan(Path);
  if (!Plan)
    return Plan.takeError();
  Command.PlanHash = utohexstr(xxh3_64bits((*Plan)->getBuffer()));
  return joinErrors(addDefault("plan-hash", Command.PlanHash, Command),
                    Command.Link ? Error::success() : addOutput(Args, Command));
}

} // namespace

Expected<Invocation> readInvocation(ArrayRef<const char *> Arguments) {
  Invocation Command;
  if (Error E = settingsFromEnvironment().moveInto(Command.Settings))
    return E;

  BumpPtrAllocator Storage;
  SmallVector<const char *, 64> Words(Arguments);
  if (Error E = cl::ExpansionContext(Storage, responseFileSyntax(Arguments))
                    .expandResponseFiles(Words))
    return E;

  unsigned MissingIndex = 0;
  unsigned MissingCount = 0;
  opt::InputArgList Args = clang::getDriverOptTable().ParseArgs(
      Words, MissingIndex, MissingCount, opt::Visibility(ClangOption));
  bool HasPluginOption = false;
  for (const opt::Arg *A : Args) {
    StringRef Word = Words[A->getIndex()];
    if (!Word.consume_front(OptionPrefix))
      continue;
    Setting &Given = Command.Settings.emplace_back();
    if (Error E = parseSetting(Word, OptionPrefix).moveInto(Given))
      return E;
    HasPluginOption |= Given.Spec->ForPlugin;
    Words[A->getIndex()] = nullptr;
  }
  erase(Words, nullptr);
  Command.ClangArguments.assign(Words.begin(), Words.end());

  Command.ForDriver = Words.empty() || !StringRef(Words[0]).starts_with("-cc1");
  if (!Command.ForDriver && HasPluginOption)
    return createStringError("'" + Twine(Words[0]) +
                             "' runs without Inlay, and takes none of the "
                             "plugin's options");
  Command.WantsWarnings = !Args.hasArg(OPT_w);
  Command.OnlyPreprocesses = Args.hasArg(OPT_E) && !Args.hasArg(OPT_P);
  if (Command.ForDriver)
    Command.Link = readLinkStep(Args);
  Options Chosen = applySettings(Command.Settings);
  if (!Chosen.Record.empty())
    if (Error E = prepareRecord(Args, Command))
      return E;
  if (!Chosen.Plan.empty())
    if (Error E = preparePlan(Args, Chosen.Plan, Command))
      return E;
  return Command;
}

} // namespace inlay
