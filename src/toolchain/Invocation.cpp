// Clang's own table of options does the parsing, so that `-o -c` is a file name
// and `-Xlinker -E` does not mean "preprocess".

#include "toolchain/Invocation.h"
#include "clang/Options/Options.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Option/ArgList.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/TargetParser/Host.h"
#include "llvm/TargetParser/Triple.h"

using namespace llvm;
using namespace clang::options;

namespace inlay {
namespace {

constexpr StringLiteral Prefix = "--inlay-";

/// One argument as given, and the words that it stands for.
struct Given {
  const char *Text;
  size_t FirstWord;
  size_t EndWord;
};

bool links(const opt::ArgList &Args) {
  if (Args.hasArg(OPT_c, OPT_S, OPT_E, OPT_M, OPT_MM, OPT_fsyntax_only,
                  OPT__precompile, OPT__analyze, OPT_emit_ast,
                  OPT_emit_static_lib))
    return false;
  // A linker flag of ours would count as an input, and start a link of nothing.
  StringRef Type = "none";
  for (const opt::Arg *A : Args) {
    const opt::Option &O = A->getOption();
    if (O.matches(OPT_x))
      Type = A->getValue();
    if (O.hasFlag(LinkerInput))
      return true;
    if (!O.matches(OPT_INPUT) && !O.matches(OPT__DASH_DASH))
      continue;
    for (StringRef File : A->getValues())
      if (Type == "none" ? !is_contained({".h", ".H", ".hh", ".hpp", ".hxx"},
                                         sys::path::extension(File))
                         : !Type.ends_with("-header"))
        return true;
  }
  return false;
}

void findLinkRole(const opt::ArgList &Args, Invocation &Command) {
  if (!links(Args))
    return;
  Triple Target(Triple::normalize(
      Args.getLastArgValue(OPT_target, sys::getDefaultTargetTriple())));
  bool Lto = Args.hasFlag(OPT_flto_EQ, OPT_fno_lto, false);
  StringRef Flavour = Args.getLastArgValue(OPT_fuse_ld_EQ);
  StringRef Linker = Args.getLastArgValue(OPT_ld_path_EQ, Flavour);
  StringRef Name = sys::path::filename(Linker);
  bool IsLld =
      Flavour == "lld" || Name.starts_with("lld") || Name.starts_with("ld.lld");

  if (!Target.isOSBinFormatELF()) {
    Command.Link = Lto ? LinkRole::CannotLoad : LinkRole::None;
    Command.Linker = "the linker for " + Target.str();
  } else if (IsLld) {
    Command.Link = LinkRole::UsesLld;
  } else if (Lto) {
    Command.Link = Linker.empty() ? LinkRole::NeedsLld : LinkRole::CannotLoad;
    Command.Linker = ("the linker '" + Linker + "'").str();
  }
}

} // namespace

Expected<Invocation> readInvocation(ArrayRef<const char *> Arguments) {
  Invocation Command;
  if (Error E = settingsFromEnvironment().moveInto(Command.Settings))
    return E;

  BumpPtrAllocator Storage;
  cl::ExpansionContext ResponseFiles(Storage, cl::TokenizeGNUCommandLine);
  SmallVector<const char *, 64> Words;
  SmallVector<Given, 64> Givens;
  for (const char *Argument : Arguments) {
    SmallVector<const char *, 1> Expanded{Argument};
    if (Argument[0] == '@')
      if (Error E = ResponseFiles.expandResponseFiles(Expanded))
        return E;
    Givens.push_back({Argument, Words.size(), Words.size() + Expanded.size()});
    Words.append(Expanded);
  }

  unsigned MissingIndex = 0;
  unsigned MissingCount = 0;
  opt::InputArgList Args = clang::getDriverOptTable().ParseArgs(
      Words, MissingIndex, MissingCount, opt::Visibility(ClangOption));
  for (const opt::Arg *A : Args) {
    StringRef Word = Words[A->getIndex()];
    if (!Word.consume_front(Prefix))
      continue;
    if (Error E = parseSetting(Word, Prefix)
                      .moveInto(Command.Settings.emplace_back()))
      return E;
    Words[A->getIndex()] = nullptr;
  }

  // A response file stays one, unless it holds an option of ours or was a pipe
  // that we have now drained.
  for (const Given &G : Givens) {
    ArrayRef<const char *> Own =
        ArrayRef(Words).slice(G.FirstWord, G.EndWord - G.FirstWord);
    if (G.Text[0] == '@' && !is_contained(Own, nullptr) &&
        sys::fs::is_regular_file(G.Text + 1))
      Command.ClangArguments.emplace_back(G.Text);
    else
      copy_if(Own, std::back_inserter(Command.ClangArguments),
              [](const char *W) { return W != nullptr; });
  }

  const auto *First =
      find_if(Words, [](const char *W) { return W != nullptr; });
  Command.ForDriver =
      First == Words.end() || !StringRef(*First).starts_with("-cc1");
  if (Command.ForDriver)
    findLinkRole(Args, Command);
  return Command;
}

std::vector<std::string> argumentsWithPlugin(const Invocation &Command,
                                             StringRef Plugin) {
  if (!Command.ForDriver)
    return Command.ClangArguments;

  std::vector<std::string> Flags;
  for (const Setting &S : Command.Settings)
    if (S.Spec->ForPlugin)
      Flags.push_back(("-inlay-" + S.Spec->Name + "=" + S.Value).str());

  // Clang drops what a command has no use for, and here does so silently. Plain
  // `-mllvm` would also reach the assembler, which loads no plugins.
  std::vector<std::string> Result{"--start-no-unused-arguments",
                                  ("-fpass-plugin=" + Plugin).str()};
  for (const std::string &Flag : Flags)
    Result.insert(Result.end(), {"-Xclang", "-mllvm", "-Xclang", Flag});

  if (Command.Link == LinkRole::NeedsLld)
    Result.emplace_back("-fuse-ld=lld");
  if (Command.Link == LinkRole::NeedsLld || Command.Link == LinkRole::UsesLld) {
    // `-Wl,` would split a path at its commas. `-load` lets lld parse our
    // flags, and keeps our objects apart from stock's in the ThinLTO cache.
    Result.insert(Result.end(),
                  {"-Xlinker", ("--load-pass-plugin=" + Plugin).str()});
    Flags.insert(Flags.begin(), ("-load=" + Plugin).str());
    for (const std::string &Flag : Flags)
      Result.insert(Result.end(), {"-Xlinker", "-mllvm=" + Flag});
  }
  Result.emplace_back("--end-no-unused-arguments");
  append_range(Result, Command.ClangArguments);
  return Result;
}

} // namespace inlay
