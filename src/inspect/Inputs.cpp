#include "inspect/Inputs.h"
#include "inspect/Terminal.h"
#include "inspect/Wording.h"
#include "record/Format.h"
#include "record/Paths.h"
#include "support/Files.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace inlay {
namespace {

constexpr StringLiteral DefaultLevel = "-O2";

bool holdsRecords(StringRef Path) {
  return sys::fs::is_directory(Path) || Path.ends_with(record::Extension);
}

Error checkSource(StringRef Path, const Inputs &Given) {
  if (std::error_code Problem =
          sys::fs::access(Path, sys::fs::AccessMode::Exist))
    return createFileError(Path, Problem);
  if (!isCompilable(Path) && none_of(Given.Flags, [](StringRef Flag) {
        return Flag.starts_with("-x");
      }))
    return refuse(Path, "not C, C++, LLVM IR or a record, by its name; name a "
                        "file that includes it, or give its language with "
                        "'-- -x c++'");
  return Error::success();
}

/// Finds the commands for source files.
class Planner {
public:
  Planner(const Inputs &Given, Loaded &Into) : Given(Given), Into(Into) {}

  Error readDatabase(StringRef Path) {
    if (Error E = readCompileCommands(Path).moveInto(Into.Others))
      return E;
    Expected<CompileCommand> Extra = commandFor("", Given.Flags);
    if (!Extra)
      return Extra.takeError();
    for (auto [Index, Command] : enumerate(Into.Others)) {
      append_range(Command.Flags, Extra->Flags);
      Command.ChoosesLevel |= Extra->ChoosesLevel;
      BySource.try_emplace(sourceOf(Command), Index);
    }
    return Error::success();
  }

  Error add(StringRef Path) {
    if (Error E = checkSource(Path, Given))
      return E;
    std::string Source = record::absolutePath(Path);
    if (Given.Database.empty() && Given.Flags.empty() && BySource.empty())
      if (std::optional<std::string> Nearby = findCompileCommands(Source))
        if (Error E = readDatabase(*Nearby))
          return E;
    if (auto Found = BySource.find(Source); Found != BySource.end()) {
      Into.Compiled.push_back(Into.Others[Found->second]);
      return Error::success();
    }
    if (!Given.Database.empty())
      return refuse(Path, "no command in '" + Given.Database +
                              "' compiles it; give its flags after '--', "
                              "without -p");
    CompileCommand &Command = Into.Compiled.emplace_back();
    if (Error E = commandFor(Path, Given.Flags).moveInto(Command))
      return E;
    if (!Command.ChoosesLevel) {
      note("compiling '" + Path + "' with " + DefaultLevel +
           "; give its flags after '--', or name a build with -p");
      Command.Flags.emplace_back(DefaultLevel);
    }
    return Error::success();
  }

private:
  const Inputs &Given;
  Loaded &Into;
  StringMap<size_t> BySource;
};

Error plan(const Inputs &Given, Loaded &Into) {
  Planner Commands(Given, Into);
  if (!Given.Database.empty())
    if (Error E = Commands.readDatabase(Given.Database))
      return E;
  for (const std::string &Path : Given.Paths)
    if (Error E =
            holdsRecords(Path) ? Into.Records.read(Path) : Commands.add(Path))
      return E;
  if (!Given.Paths.empty())
    return Error::success();
  if (Given.Database.empty())
    return createStringError(
        "name a source file or a folder of records, or a build with -p");
  if (Into.Others.empty())
    return refuse(Given.Database, "no command compiles C, C++ or LLVM IR");
  Into.Compiled = std::exchange(Into.Others, {});
  return Error::success();
}

Error compile(const Inputs &Given, Product Wanted, Loaded &Into) {
  if (any_of(Into.Compiled, [](const CompileCommand &C) { return C.Lto; }))
    note("this shows each file by itself, and LTO decides again when linking; "
         "to see that, build with --inlay-record=FOLDER and name the folder");
  if (Error E = Scratch::create().moveInto(Into.Files))
    return E;
  std::vector<Job> Jobs;
  Jobs.reserve(Into.Compiled.size());
  std::vector<std::string> Folders;
  for (const CompileCommand &Command : Into.Compiled)
    Jobs.push_back(compileJob(Given, Command, Wanted, Into.Files->newPath(".o"),
                              Folders.emplace_back(Into.Files->newPath())));
  if (Error E = runWithProgress(Jobs, Given, *Into.Files))
    return E;
  for (auto [Command, Folder] : zip(Into.Compiled, Folders)) {
    if (!sys::fs::exists(Folder))
      return refuse(Command.File, "its flags keep the optimiser from running");
    if (Error E = Into.Records.read(Folder))
      return E;
  }
  return Error::success();
}

} // namespace

std::string sourceOf(const CompileCommand &Command) {
  return record::absolutePath(Command.File, Command.Folder);
}

Job driverJob(const Inputs &Given, const CompileCommand &Command,
              const Twine &Title, StringRef RecordFolder) {
  Job J{Title.str(),
        Command.Folder,
        {Given.Inlay, Command.Driver == Language::CXX ? "c++" : "cc"}};
  append_range(J.Line, Command.Flags);
  J.Line.insert(J.Line.end(), {"-w", "-Qunused-arguments",
                               "--inlay-record=" + RecordFolder.str()});
  if (!Given.Policy.empty())
    J.Line.push_back("--inlay-policy=" + Given.Policy);
  return J;
}

Job compileJob(const Inputs &Given, const CompileCommand &Command,
               Product Wanted, StringRef Output, StringRef RecordFolder) {
  Job J = driverJob(Given, Command,
                    "compiling '" + shownPath(sourceOf(Command)) + "'",
                    RecordFolder);
  switch (Wanted) {
  case Product::Nothing:
    J.Line.emplace_back("-emit-llvm");
    break;
  case Product::Object:
    // The second flag adds the symbols of inlined functions to the line tables.
    J.Line.insert(J.Line.end(),
                  {"-gline-tables-only", "-fdebug-info-for-profiling",
                   "-gno-split-dwarf", "-fno-lto"});
    break;
  case Product::BitcodeForLto:
    J.Line.emplace_back("-flto=full");
  }
  J.Line.insert(J.Line.end(), {"-c", Command.File, "-o", Output.str()});
  return J;
}

Error runWithProgress(ArrayRef<Job> Jobs, const Inputs &Given, Scratch &Files) {
  ProgressLine Progress;
  auto Starting = [&](size_t Index) {
    Progress.show(
        formatv("[{0}/{1}] {2}", Index + 1, Jobs.size(), Jobs[Index].Title));
  };
  return runJobs(Jobs, Given.Jobs, Files, {Starting});
}

Expected<Loaded> commandsOf(const Inputs &Given) {
  Loaded Result;
  if (Error E = plan(Given, Result))
    return E;
  return Result;
}

Expected<Loaded> load(const Inputs &Given, Product Wanted, record::Depth Held) {
  Loaded Result;
  Result.Records.Held = Held;
  if (Error E = plan(Given, Result))
    return E;
  if (Result.Compiled.empty() &&
      (!Given.Policy.empty() || !Given.Flags.empty()))
    return refuse(Given.Paths.front(),
                  "records hold what a build decided, so a policy or flags "
                  "cannot apply; name a source file, or build again");
  if (!Result.Compiled.empty())
    if (Error E = compile(Given, Wanted, Result))
      return E;
  return Result;
}

} // namespace inlay
