#include "tune/Workshop.h"
#include "support/Files.h"
#include "trial/Words.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include <sys/file.h>

using namespace llvm;
namespace fs = sys::fs;

namespace inlay::tune {
namespace {

constexpr StringLiteral Kept = "/kept/";
constexpr StringLiteral Fleeting = "/scratch/";
constexpr StringLiteral Complete = "/complete";
constexpr StringLiteral Lock = "/inlay-tune.lock";
constexpr double Micro = 1e-6;

bool hasEntries(const Twine &Folder) {
  std::error_code Problem;
  return fs::directory_iterator(Folder, Problem) != fs::directory_iterator();
}

/// The lock lasts as long as this process.
Error claim(const std::string &Root) {
  // Whatever is in there may be deleted.
  if (hasEntries(Root) && !fs::exists(Root + Lock))
    return refuse(Root, "it holds other files than those of a tuning; "
                        "name another folder with --work");
  int Descriptor = 0;
  std::error_code Problem = fs::create_directories(Root);
  if (!Problem)
    Problem = fs::openFileForWrite(Root + Lock, Descriptor);
  if (Problem)
    return createFileError(Root, Problem);
  if (flock(Descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
    return refuse(Root, "another 'inlay tune' is working there");
  return trial::saveText(Root + "/.gitignore", "*\n");
}

Error prepare(const Task &T) {
  std::ignore = fs::remove_directories(T.Folder);
  if (std::error_code Problem = fs::create_directories(T.Folder))
    return createFileError(T.Folder, Problem);
  for (const auto &[Path, Text] : T.Notes)
    if (Error E = trial::saveText(Path, Text))
      return E;
  return Error::success();
}

} // namespace

Id hashOf(ArrayRef<std::string> Words) {
  return plan::idOf(trial::toBytes(Words));
}

Expected<std::unique_ptr<Workshop>>
Workshop::open(StringRef Folder, std::string Inlay,
               std::vector<std::string> Launcher, unsigned Parallel) {
  std::unique_ptr<Workshop> Shop(new Workshop);
  Shop->Root = plan::wholePath(Folder);
  Shop->Inlay = std::move(Inlay);
  Expected<std::string> Plugin =
      findInstalled(Installed::Plugin, Shop->Inlay.c_str());
  if (!Plugin)
    return Plugin.takeError();
  Shop->Tools = plan::idOf(
      {Shop->hashOfFile(*Plugin),
       plan::idOf(stampOf(
           expectedToOptional(findClang(Language::C, "")).value_or("")))});

  if (Error E = claim(Shop->Root))
    return E;
  // A run that was killed has left its own.
  std::ignore = fs::remove_directories(Shop->Root + Fleeting);
  for (StringRef Part : {Kept, Fleeting})
    if (std::error_code Problem = fs::create_directory(Shop->Root + Part))
      return createFileError(Shop->Root + Part, Problem);
  if (Error E =
          Scratch::create(Shop->Root + Fleeting.str()).moveInto(Shop->Files))
    return E;
  Shop->Commands.emplace(*Shop->Files, std::move(Launcher), Parallel);
  return Shop;
}

std::string Workshop::kept(StringRef Kind, Id Key) {
  std::string Name = (Kind + "-" + utohexstr(plan::idOf({Tools, Key}))).str();
  Wanted.insert(Name);
  return (Root + Kept + Name).str();
}

void Workshop::removeIfFleeting(StringRef Path) const {
  if (Path.starts_with(Root + Fleeting.str()))
    std::ignore = fs::remove_directories(Path);
}

Expected<std::vector<Ending>> Workshop::run(ArrayRef<Task> Tasks) {
  std::vector<Ending> Endings(Tasks.size());
  std::vector<Step> Steps;
  // Tasks with one folder are one task.
  StringMap<size_t> StepOf;
  for (auto [T, E] : zip(Tasks, Endings)) {
    if (auto Time = expectedToOptional(
            trial::load<uint64_t>(T.Folder + Complete.str()))) {
      E = {Ending::Done, "", double(*Time) * Micro};
    } else if (StepOf.try_emplace(T.Folder, Steps.size()).second) {
      if (Error Problem = prepare(T))
        return Problem;
      Steps.push_back(T.Work);
    }
  }
  Expected<std::vector<Ending>> Fresh = Commands->run(Steps);
  if (!Fresh)
    return Fresh;
  Count +=
      count_if(*Fresh, [](const Ending &E) { return E.How == Ending::Done; });
  for (auto [T, E] : zip(Tasks, Endings)) {
    auto Found = StepOf.find(T.Folder);
    if (Found == StepOf.end())
      continue;
    E = (*Fresh)[Found->second];
    if (E.How == Ending::Done)
      if (Error Problem = trial::save(T.Folder + Complete.str(),
                                      uint64_t(E.Seconds / Micro)))
        return Problem;
  }
  if (Commands->wasInterrupted())
    return createStringError(std::errc::interrupted,
                             "interrupted; the best plan so far is on disk");
  return Endings;
}

void Workshop::sweep() const {
  std::vector<std::string> Unwanted;
  std::error_code Problem;
  for (fs::directory_iterator It(Root + Kept, Problem), End;
       !Problem && It != End; It.increment(Problem))
    if (!Wanted.contains(sys::path::filename(It->path())))
      Unwanted.push_back(It->path());
  for (const std::string &Path : Unwanted)
    std::ignore = fs::is_directory(Path) ? fs::remove_directories(Path)
                                         : fs::remove(Path);
}

Id Workshop::hashOfFile(StringRef Path) {
  auto [Found, IsNew] = Hashes.try_emplace(Path);
  if (IsNew)
    if (auto Bytes = MemoryBuffer::getFile(Path))
      Found->second = plan::idOf((*Bytes)->getBuffer());
  return Found->second;
}

std::vector<std::string> Workshop::driver(const CompileCommand &Command) const {
  std::vector<std::string> Line{Inlay,
                                Command.Driver == Language::CXX ? "c++" : "cc"};
  append_range(Line, Command.Flags);
  // Only in a section of its own can a function's tables be told from others'.
  Line.insert(Line.end(), {"-w", "-Qunused-arguments", "-ffunction-sections"});
  return Line;
}

} // namespace inlay::tune
