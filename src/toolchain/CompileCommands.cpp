#include "toolchain/CompileCommands.h"
#include "support/Compat.h"
#include "support/Files.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Option/ArgList.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/TargetParser/Triple.h"

#include INLAY_CLANG_OPTIONS_HEADER

using namespace llvm;
using namespace clang::options;

namespace inlay {
namespace {

using Words = std::vector<std::string>;

constexpr StringLiteral DatabaseName = "compile_commands.json";

bool isCxx(StringRef File) {
  return is_contained({".cpp", ".cc", ".cxx", ".c++", ".C", ".cp", ".ii"},
                      sys::path::extension(File));
}

/// Inputs, the choice of what to make, and files written on the side.
bool isOurs(const opt::Arg &A) {
  const opt::Option &O = A.getOption();
  if (O.matches(OPT_Wp_COMMA))
    return A.getNumValues() && StringRef(A.getValue()).starts_with("-M");
  return any_of(std::array{OPT_INPUT, OPT__DASH_DASH, OPT_o, OPT_Action_Group,
                           OPT_M_Group, OPT_emit_llvm, OPT_save_temps_EQ,
                           OPT_save_stats_EQ, OPT__serialize_diags,
                           OPT_ftime_trace_EQ, OPT_fsave_optimization_record,
                           OPT_fsave_optimization_record_EQ,
                           OPT_foptimization_record_file_EQ,
                           OPT_foptimization_record_passes_EQ},
                [&](ID Option) { return O.matches(Option); });
}

/// Bear records what `inlay cc` gives to clang, and `inlay flags` prints it. In
/// that form an option would win over those that we add.
void restoreOwnOptions(Words &Flags) {
  Words Result;
  for (StringRef Flag : Flags) {
    size_t Lead = Result.size() >= 3 &&
                          ArrayRef(Result).take_back(3) ==
                              ArrayRef(Words{"-Xclang", "-mllvm", "-Xclang"})
                      ? 3
                      : !Result.empty() && Result.back() == "-mllvm";
    bool IsOwn = Lead && Flag.starts_with("-inlay-");
    Result.resize(Result.size() - (IsOwn ? Lead : 0));
    Result.push_back(((IsOwn ? "-" : "") + Flag).str());
  }
  Flags = std::move(Result);
}

Error takeFlags(ArrayRef<std::string> Given, CompileCommand &Command) {
  BumpPtrAllocator Storage;
  SmallVector<const char *, 64> All;
  for (const std::string &Word : Given)
    All.push_back(Word.c_str());
  cl::ExpansionContext Expansion(Storage, cl::TokenizeGNUCommandLine);
  if (Error E =
          Expansion.setCurrentDir(Command.Folder).expandResponseFiles(All))
    return E;

  unsigned MissingIndex = 0;
  unsigned MissingCount = 0;
  opt::InputArgList Args = clang::getDriverOptTable().ParseArgs(
      All, MissingIndex, MissingCount, opt::Visibility(ClangOption));
  if (MissingCount)
    return createStringError("'" + Twine(All[MissingIndex]) +
                             "' lacks its value");
  // An argument's words reach up to the next one's.
  SmallVector<const opt::Arg *, 64> Parsed(Args.begin(), Args.end());
  for (auto [Index, A] : enumerate(Parsed))
    if (!isOurs(*A))
      Command.Flags.insert(Command.Flags.end(), All.begin() + A->getIndex(),
                           Index + 1 < Parsed.size()
                               ? All.begin() + Parsed[Index + 1]->getIndex()
                               : All.end());
  restoreOwnOptions(Command.Flags);
  Command.Output = Args.getLastArgValue(OPT_o);
  Command.Lto = Args.hasFlag(OPT_flto_EQ, OPT_fno_lto, false);
  Command.ChoosesLevel = Args.hasArg(OPT_O_Group);
  return Error::success();
}

/// Takes the compiler off \p Line, with any launcher, and reads its name.
void takeCompiler(ArrayRef<std::string> &Line, CompileCommand &Command) {
  while (Line.size() > 1 &&
         is_contained({"ccache", "sccache", "distcc", "icecc", "inlay"},
                      sys::path::filename(Line.front())))
    Line = Line.drop_front();
  StringRef Name = sys::path::filename(Line.front());
  Line = Line.drop_front();
  Command.Driver = Name.contains("++") ? Language::CXX : Language::C;
  // As in arm-none-eabi-gcc-12.
  StringRef Target = Name.rtrim("-.0123456789").rsplit('-').first;
  if (Target.contains('-') && Triple(Target).getArch() != Triple::UnknownArch)
    Command.Flags.push_back(("--target=" + Target).str());
}

Expected<CompileCommand> readEntry(const json::Value &Entry, StringRef Home) {
  CompileCommand Command;
  std::optional<Words> Arguments;
  std::optional<std::string> Text;
  json::Path::Root Root("the entry");
  json::ObjectMapper Fields(Entry, Root);
  if (!Fields || !Fields.map("directory", Command.Folder) ||
      !Fields.map("file", Command.File) ||
      !Fields.map("arguments", Arguments) || !Fields.map("command", Text))
    return Root.getError();
  Words All = Arguments ? *Arguments : splitWords(Text.value_or(""));
  if (All.empty())
    return createStringError("it has neither 'arguments' nor 'command'");

  SmallString<256> Folder(sys::path::is_absolute(Command.Folder) ? "" : Home);
  sys::path::append(Folder, Command.Folder);
  Command.Folder = Folder.str();
  ArrayRef<std::string> Line = All;
  takeCompiler(Line, Command);
  if (Error E = isCompilable(Command.File) ? takeFlags(Line, Command)
                                           : Error::success())
    return E;
  return Command;
}

} // namespace

bool isCompilable(StringRef File) {
  return isCxx(File) ||
         is_contained({".c", ".i", ".ll", ".bc"}, sys::path::extension(File));
}

// LLVM's tokenizer takes each backslash for an escape, in any quotes.
Words splitWords(StringRef Text) {
  Words All;
  bool IsInWord = false;
  char Quote = 0;
  for (size_t At = 0; At < Text.size(); ++At) {
    char C = Text[At];
    if (!Quote && isSpace(C)) {
      IsInWord = false;
      continue;
    }
    if (!std::exchange(IsInWord, true))
      All.emplace_back();
    if (Quote ? C == Quote : C == '"' || C == '\'')
      Quote = Quote ? '\0' : C;
    else if (C == '\\' && Quote != '\'' && At + 1 < Text.size() &&
             (!Quote || StringRef("$`\"\\").contains(Text[At + 1])))
      All.back() += Text[++At];
    else
      All.back() += C;
  }
  return All;
}

Expected<CompileCommand> commandFor(StringRef File,
                                    ArrayRef<std::string> Flags) {
  CompileCommand Command;
  Command.File = (File.starts_with("-") ? "./" : "") + File.str();
  Command.Driver = isCxx(File) ? Language::CXX : Language::C;
  if (Error E = takeFlags(Flags, Command))
    return E;
  return Command;
}

Expected<std::vector<CompileCommand>> readCompileCommands(StringRef Build) {
  SmallString<256> Path(Build);
  if (sys::fs::is_directory(Path))
    sys::path::append(Path, DatabaseName);
  auto Bytes = MemoryBuffer::getFile(Path);
  if (!Bytes)
    return createFileError(Path, Bytes.getError());
  StringRef Text = (*Bytes)->getBuffer();
  Text.consume_front(ByteOrderMark);
  Expected<json::Value> Whole = json::parse(Text);
  if (!Whole)
    return createFileError(Path, Whole.takeError());
  if (!Whole->getAsArray())
    return refuse(Path, "not a list of commands");

  SmallString<256> Home(sys::path::parent_path(Path));
  if (std::error_code Problem = sys::fs::make_absolute(Home))
    return createFileError(Path, Problem);
  std::vector<CompileCommand> Commands;
  for (auto [Index, Entry] : enumerate(*Whole->getAsArray())) {
    Expected<CompileCommand> Command = readEntry(Entry, Home);
    if (!Command)
      return refuse(Path, "entry " + Twine(Index + 1) + ": " +
                              toString(Command.takeError()));
    if (isCompilable(Command->File))
      Commands.push_back(std::move(*Command));
  }
  return Commands;
}

std::optional<std::string> findCompileCommands(StringRef File) {
  for (StringRef Folder = sys::path::parent_path(File); !Folder.empty();
       Folder = sys::path::parent_path(Folder))
    for (StringRef Below : {"/", "/build/"})
      if (std::string Path = (Folder + Below + DatabaseName).str();
          sys::fs::is_regular_file(Path))
        return Path;
  return std::nullopt;
}

} // namespace inlay
