#include "tune/Rebuild.h"
#include "plan/Writer.h"

using namespace llvm;

namespace inlay::tune {
namespace {

/// Returns the flag that names it.
std::string addPlan(std::string Text, Task &Into) {
  std::string Path = Into.Folder + "/inlay.plan";
  Into.Notes.emplace_back(Path, std::move(Text));
  Into.Work.Inputs.push_back(Path);
  return "--inlay-plan=" + Path;
}

Expected<std::optional<Measured>> sizeOf(ArrayRef<std::string> Files,
                                         Measured How) {
  for (const std::string &Path : Files) {
    Expected<int64_t> Bytes = loadedBytes(Path);
    if (!Bytes)
      return Bytes.takeError();
    How.Bytes += *Bytes;
  }
  return How;
}

/// Only an LTO link has a \p Plan.
Expected<std::optional<Measured>> link(ArrayRef<std::string> Objects,
                                       const std::string &Plan,
                                       const Linker &Links, Workshop &Shop) {
  Task T{Shop.kept(
      "link", plan::idOf({Links.key(), hashOf(Objects), plan::idOf(Plan)}))};
  std::vector<std::string> Flags;
  if (!Plan.empty())
    Flags.push_back(addPlan(Plan, T));
  Links.link(Objects, Flags, T);
  Expected<std::vector<Ending>> Endings = Shop.run(T);
  if (!Endings)
    return Endings.takeError();
  const Ending &End = Endings->front();
  if (End.How == Ending::OutOfTime)
    return std::nullopt;
  if (End.How == Ending::Done)
    return sizeOf(Linker::programIn(T.Folder), {0, true, End.Seconds});
  if (!Plan.empty())
    return createStringError(End.Message);
  return sizeOf(Objects, {0, /*Linked=*/false});
}

Task compileTask(const Source &S, const plan::Plan &Own, Workshop &Shop) {
  std::string Text = plan::printPlan(Own);
  Task T{Shop.kept("object", plan::idOf({S.Key, plan::idOf(Text)}))};
  std::string Object = T.Folder + "/code.o";
  std::vector<std::string> Line = Shop.driver(S.Command);
  Line.insert(Line.end(),
              {addPlan(Text, T), "-c", S.Command.File, "-o", Object});
  if (!S.Run.Object.empty())
    Line.push_back("--inlay-output=" + S.Run.Object);
  T.Work.What = {"rebuilding " + S.title(),
                 plan::wholePath(".", S.Command.Folder), Line};
  T.Work.Inputs.push_back(S.Run.File);
  append_range(T.Work.Inputs, S.SideInputs);
  T.Work.Outputs = {Object};
  return T;
}

} // namespace

Expected<std::optional<Measured>>
measureStart(ArrayRef<Result> Start, const Linker &Links, Workshop &Shop) {
  if (const Result &First = Start.front(); !First.Program.empty())
    return sizeOf(First.Program, {0, true, First.LinkSeconds});
  std::vector<std::string> Objects;
  for (const Result &R : Start)
    append_range(Objects, R.Objects);
  return link(Objects, "", Links, Shop);
}

Expected<std::optional<Measured>> rebuild(ArrayRef<Unit> Units,
                                          const plan::Plan &Plan,
                                          ArrayRef<Result> Untuned,
                                          const Linker &Links, Workshop &Shop) {
  std::vector<Task> Tasks;
  std::vector<std::string> Objects;
  for (auto [U, Before] : zip(Units, Untuned))
    for (auto [S, Object] : zip(U.Sources, Before.Objects)) {
      const plan::Section *Own = Plan.sectionFor(S->Run);
      if (!Own || (Own->Entries.empty() && !Own->Policy)) {
        Objects.push_back(Object);
        continue;
      }
      Tasks.push_back(compileTask(*S, {Plan.Header, {}, {*Own}}, Shop));
      Objects.push_back(Tasks.back().Work.Outputs.front());
    }
  Expected<std::vector<Ending>> Endings = Shop.run(Tasks);
  if (!Endings)
    return Endings.takeError();
  for (const Ending &End : *Endings)
    if (End.How == Ending::Failed)
      return createStringError(End.Message);
    else if (End.How == Ending::OutOfTime)
      return std::nullopt;
  return link(Objects, Units.front().Links ? plan::printPlan(Plan) : "", Links,
              Shop);
}

} // namespace inlay::tune
