#include "tune/Lab.h"
#include "measure/FunctionSizes.h"
#include "support/Compat.h"
#include "trial/Words.h"
#include "llvm/Support/FileSystem.h"
#include <deque>

using namespace llvm;

namespace inlay::tune {
namespace {

std::string ordersIn(StringRef Folder) { return (Folder + "/orders").str(); }
std::string objectIn(StringRef Folder) { return (Folder + "/code.o").str(); }

bool isStart(const Experiment &E) {
  return E.Kind == Experiment::Stock || E.Kind == Experiment::Untuned;
}

std::vector<std::string> filesIn(StringRef Folder, StringRef Prefix) {
  std::vector<std::string> Paths;
  std::error_code Problem;
  for (sys::fs::directory_iterator It(Folder, Problem), End;
       !Problem && It != End; It.increment(Problem))
    if (sys::path::filename(It->path()).starts_with(Prefix))
      Paths.push_back(It->path());
  sort(Paths);
  return Paths;
}

void addDecisions(const trial::Survey &From, unsigned Source, Picture &Into) {
  append_range(Into.Sites, From.Sites);
  append_range(Into.PinsMet, From.PinsMet);
  Into.Sections.push_back(
      {Source, From.AtLink, From.AtLink ? From.File : "", From.Dissents});
}

/// Local names may repeat in the modules of a link.
void mergeNamesakes(std::vector<trial::Node> &Nodes) {
  sort(Nodes, [](const trial::Node &A, const trial::Node &B) {
    return A.Name < B.Name;
  });
  std::vector<trial::Node> Merged;
  for (trial::Node &N : Nodes) {
    if (Merged.empty() || Merged.back().Name != N.Name) {
      Merged.push_back(std::move(N));
      continue;
    }
    trial::Node &Both = Merged.back();
    Both.Bound = std::max(Both.Bound, N.Bound);
    Both.Contents += N.Contents;
    Both.Bytes = N.Bound == trial::Binding::Shared
                     ? std::max(Both.Bytes, N.Bytes)
                     : Both.Bytes + N.Bytes;
    append_range(Both.Uses, N.Uses);
    sort(Both.Uses);
  }
  for (trial::Node &N : Merged)
    N.Uses.erase(unique(N.Uses), N.Uses.end());
  Nodes = std::move(Merged);
}

void absorb(const Ending &Step, Result &Into) {
  Into.End.Seconds += Step.Seconds;
  if (Into.End.How == Ending::Done)
    Into.End = {Step.How, Step.Message, Into.End.Seconds};
}

} // namespace

Lab::Lab(ArrayRef<Unit> Units, Workshop &Shop, Linker &Links, std::string Pins,
         bool ListsAll)
    : Units(Units), Shop(Shop), Links(Links), Pins(std::move(Pins)),
      ListsAll(ListsAll), Sizes(Units.size()) {
  for (const Unit &U : Units)
    Entangled.push_back(U.Links);
}

std::vector<std::string> Lab::brief(const Experiment &E,
                                    const trial::Orders &Orders, Id Key,
                                    bool Keep, Task &Into) {
  std::string Bytes = trial::toFile(Orders);
  bool IsStock = E.Kind == Experiment::Stock;
  Into.Folder =
      Keep ? Shop.kept("trial", plan::idOf({Key, plan::idOf(Bytes),
                                            plan::idOf(Pins), IsStock}))
           : Shop.fleeting();
  std::string Plan = Into.Folder + "/pins.plan";
  Into.Notes = {{ordersIn(Into.Folder), std::move(Bytes)}, {Plan, Pins}};
  Into.Work.Inputs = {ordersIn(Into.Folder), Plan};
  Into.Work.Outputs = {trial::surveyPath(ordersIn(Into.Folder))};
  std::vector<std::string> Flags{"-g0", "--inlay-plan=" + Plan,
                                 "--inlay-trial=" + ordersIn(Into.Folder)};
  if (IsStock)
    Flags.emplace_back("--inlay-policy=classic");
  return Flags;
}

Task Lab::compileTask(const Experiment &E, const Source &S) {
  Id Scope = trial::idOf(S.Run);
  // Under LTO, a file without a flip is the same from one probe to the next.
  bool Rests = Units[E.Unit].Links && !E.Flipped.contains(Scope);
  trial::Orders Orders{E.Kind != Experiment::Probe || Rests, ListsAll,
                       E.Orders.lookup(Scope)};
  if (!isStart(E) && !Entangled[E.Unit]) {
    Orders.Slice = E.Slice;
    append_range(Orders.Measured, make_first_range(Sizes[E.Unit]));
  }
  Task T;
  std::vector<std::string> Line = Shop.driver(S.Command);
  append_range(Line, brief(E, Orders, S.Key, isStart(E) || Rests, T));
  Line.insert(Line.end(),
              {"-c", "-x", "ir", S.Bitcode, "-o", objectIn(T.Folder)});
  T.Work.What = {"optimising " + S.title(), T.Folder, std::move(Line)};
  T.Work.Inputs.push_back(S.Bitcode);
  append_range(T.Work.Inputs, S.SideInputs);
  T.Work.Outputs.push_back(objectIn(T.Folder));
  return T;
}

Task Lab::linkTask(const Experiment &E, const Result &SoFar) {
  DenseSet<Id> Compiles;
  for (const Source *S : Units[E.Unit].Sources)
    Compiles.insert(trial::idOf(S->Run));
  trial::Orders Orders{E.Kind != Experiment::Probe, ListsAll};
  for (const auto &[Scope, Calls] : E.Orders)
    if (!Compiles.contains(Scope))
      append_range(Orders.Calls, Calls);
  Task T;
  std::vector<std::string> Flags =
      brief(E, Orders, plan::idOf({Links.key(), hashOf(SoFar.Objects)}),
            isStart(E), T);
  Flags.insert(Flags.end(),
               {"-Xlinker", "--lto-obj-path=" + objectIn(T.Folder)});
  Links.link(SoFar.Objects, Flags, T);
  return T;
}

Error Lab::addCode(const Experiment &E, ArrayRef<std::string> Objects,
                   std::vector<trial::Node> Nodes, Picture &Into) {
  DenseMap<Id, int64_t> BySymbol;
  int64_t Outlined = 0;
  for (const std::string &Path : Objects) {
    if (uint64_t Size = 0; !sys::fs::file_size(Path, Size) && Size == 0)
      continue;
    auto File = object::ObjectFile::createObjectFile(Path);
    if (!File)
      return createFileError(Path, File.takeError());
    auto Functions = measureFunctions(*File->getBinary());
    if (!Functions)
      return createFileError(Path, Functions.takeError());
    for (const auto &[Name, Size] : *Functions)
      (StringRef(Name).contains("OUTLINED_FUNCTION_")
           ? Outlined
           : BySymbol[plan::idOf(Name)]) += (Size.Code + Size.Unwind).Value;
  }
  // The backend has moved code that several functions have in common.
  if (Outlined) {
    Entangled[E.Unit] = true;
    Nodes.push_back(
        {plan::idOf("outlined"), 0, trial::Binding::Root, 0, Outlined});
  }
  for (trial::Node &N : Nodes)
    if (N.Contents && Entangled[E.Unit])
      N.Bytes = std::exchange(BySymbol[N.Symbol], 0);
    else if (N.Contents)
      N.Bytes = Sizes[E.Unit]
                    .try_emplace(N.Contents, BySymbol.lookup(N.Symbol))
                    .first->second;
  append_range(Into.Nodes, Nodes);
  return Error::success();
}

Error Lab::readLink(const Experiment &E, const std::string &Folder,
                    Result &Into) {
  std::vector<trial::Survey> Modules;
  for (const std::string &Path :
       filesIn(trial::surveyPath(ordersIn(Folder)), ""))
    if (Error Problem =
            trial::load<trial::Survey>(Path).moveInto(Modules.emplace_back()))
      return Problem;
  // The names of the files depend on the folders that the objects were in.
  sort(Modules, [](const trial::Survey &A, const trial::Survey &B) {
    return std::pair(sys::path::filename(A.File), A.Sites.size()) <
           std::pair(sys::path::filename(B.File), B.Sites.size());
  });
  std::vector<trial::Node> Nodes;
  for (const trial::Survey &Module : Modules) {
    addDecisions(Module, 0, Into.Seen);
    append_range(Nodes, Module.Nodes);
  }
  Into.Program = Linker::programIn(Folder);
  return addCode(E, filesIn(Folder, sys::path::filename(objectIn(Folder))),
                 std::move(Nodes), Into.Seen);
}

Expected<std::vector<Result>> Lab::run(ArrayRef<Experiment> Batch) {
  std::vector<Task> Compiles;
  std::vector<Task> Linkings;
  auto Clean = compat::onExit([&] {
    for (const Task &T : concat<Task>(Compiles, Linkings))
      Shop.removeIfFleeting(T.Folder);
  });
  for (const Experiment &E : Batch)
    for (const Source *S : Units[E.Unit].Sources)
      Compiles.push_back(compileTask(E, *S));
  Expected<std::vector<Ending>> Endings = Shop.run(Compiles);
  if (!Endings)
    return Endings.takeError();

  std::vector<Result> Results(Batch.size());
  std::deque<trial::Survey> Starts;
  std::vector<Contribution> Files;
  size_t Next = 0;
  for (auto [E, R] : zip(Batch, Results))
    for (auto [Index, S] : enumerate(Units[E.Unit].Sources)) {
      const std::string &Folder = Compiles[Next].Folder;
      if (R.End.How == Ending::Done && (*Endings)[Next].How == Ending::Failed)
        R.Culprit = Index;
      absorb((*Endings)[Next++], R);
      if (R.End.How != Ending::Done)
        continue;
      auto Module =
          trial::load<trial::Survey>(trial::surveyPath(ordersIn(Folder)));
      if (!Module)
        return Module.takeError();
      R.Objects.push_back(objectIn(Folder));
      addDecisions(*Module, Index, R.Seen);
      if (Error Problem = S->Command.Lto ? Error::success()
                                         : addCode(E, objectIn(Folder),
                                                   Module->Nodes, R.Seen))
        return Problem;
      if (isStart(E))
        Files.push_back({&Starts.emplace_back(std::move(*Module)),
                         S->Command.Lto || is_contained(S->Command.Flags,
                                                        "-ffunction-sections"),
                         S->Command.Lto});
    }
  if (!Files.empty() && !Shop.runner().isLate())
    if (Error Problem = Links.learnRoots(Files))
      return Problem;

  std::vector<size_t> Linked;
  for (auto [Index, E, R] : enumerate(Batch, Results))
    if (Units[E.Unit].Links && R.End.How == Ending::Done) {
      Linked.push_back(Index);
      Linkings.push_back(linkTask(E, R));
    }
  if (Endings = Shop.run(Linkings); !Endings)
    return Endings.takeError();
  for (auto [Index, T, End] : zip(Linked, Linkings, *Endings)) {
    absorb(End, Results[Index]);
    Results[Index].LinkSeconds = End.Seconds;
    if (End.How == Ending::Done)
      if (Error Problem = readLink(Batch[Index], T.Folder, Results[Index]))
        return Problem;
  }
  for (Result &R : Results)
    mergeNamesakes(R.Seen.Nodes);
  return Results;
}

} // namespace inlay::tune
