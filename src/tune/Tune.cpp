#include "tune/Tune.h"
#include "inspect/Wording.h"
#include "support/Files.h"
#include "tune/Membership.h"
#include "tune/Parse.h"
#include "tune/Tuning.h"
#include "llvm/ADT/SetOperations.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/WithColor.h"

using namespace llvm;

namespace inlay::tune {
namespace {

Expected<std::vector<Source>> findSources(const Inputs &Given,
                                          const Binary *Program) {
  for (const std::string &Path : Given.Paths)
    if (sys::fs::is_directory(Path))
      return refuse(Path, "a folder; name a build with -p");
  if (Given.Paths.empty() && Given.Database.empty())
    return createStringError(
        "name a build with -p, or source files with their flags after '--'");
  Expected<Loaded> Commands = commandsOf(Given);
  if (!Commands)
    return Commands.takeError();
  std::vector<Source> Sources =
      Given.Paths.empty() ? sourcesOf({}, std::move(Commands->Compiled))
                          : sourcesOf(std::move(Commands->Compiled),
                                      std::move(Commands->Others));
  if (!Program)
    return Sources;
  // The link takes the first copy of an inline function.
  std::multimap<unsigned, Source> ByPlace;
  for (const Source &S : std::exchange(Sources, {})) {
    auto Found = Program->Order.find(sys::path::filename(S.Run.File));
    ByPlace.emplace(Found == Program->Order.end() ? UINT_MAX : Found->second,
                    S);
  }
  append_range(Sources, make_second_range(ByPlace));
  return Sources;
}

void printSummary(const Summary &Sizes, const TuneRequest &Request,
                  const plan::Plan &Plan, Workshop &Shop) {
  auto Row = [&](StringRef Name, const Measured &Size) {
    outs() << formatv("{0,-14}{1,12}  {2:F3}\n", Name, grouped(Size.Bytes),
                      double(Size.Bytes) /
                          double(std::max<int64_t>(Sizes.Stock.Bytes, 1)));
  };
  outs() << (Sizes.Stock.Linked
                 ? "Loaded bytes of the linked program:\n"
                 : "Loaded bytes of the objects, which lld cannot link:\n");
  Row("stock clang", Sizes.Stock);
  Row("Inlay", Sizes.Untuned);
  if (Sizes.Tuned)
    Row("with the plan", *Sizes.Tuned);
  else
    outs() << "with the plan: time ran out before it was rebuilt; run again to "
              "measure it\n";
  size_t Decisions = 0;
  for (const plan::Section &S : Plan.Sections)
    Decisions += S.Entries.size();
  outs() << formatv("'{0}' has {1}, after {2} and {3} in {4:F1} s.\n",
                    Request.Output, counted(Decisions, "decision"),
                    counted(Sizes.Rounds, "round"),
                    counted(Shop.count(), "command"), Shop.runner().elapsed());
}

class Session {
public:
  Session(const TuneRequest &Request, std::vector<Source> Sources,
          const Binary *Program, Workshop &Shop, PlanKeeper &Plan)
      : Request(Request), Sources(std::move(Sources)), Program(Program),
        Shop(Shop), Plan(Plan), Shown(Shop.runner(), Request.Seconds) {}

  Error run() {
    if (Error E = protectEarlierPlan())
      return E;
    if (Error E = parseAll())
      return E;
    if (Error E = chooseMembers())
      return E;
    std::optional<Tuning> Work;
    for (size_t Before = 0; Before != Sources.size();) {
      Before = Sources.size();
      auto Failures = Work.emplace(Request, Sources, Program, Shop, Plan, Shown)
                          .compileStarts();
      if (!Failures)
        return Failures.takeError();
      if (Error E = leaveOut(*Failures))
        return E;
    }
    if (Sources.empty())
      return createStringError("no file compiles");
    Shown.clear();
    if (Program && !Work->linkDropsUnused())
      note("'" + Program->Path +
           "' seems to be linked without --gc-sections, so unused functions "
           "count; if its link has that, add '-- -Wl,--gc-sections'");
    for (const plan::Pin &P : Work->idlePins())
      warn(formatv(
          "{0}:{1}: the pin for '{2}' matches no call that could be inlined",
          Request.Output, P.Line, P.Callee));

    Expected<Summary> Sizes = Work->run();
    if (!Sizes)
      return Sizes.takeError();
    Shown.clear();
    printSummary(*Sizes, Request, Plan.current(), Shop);
    // A run for a few files leaves the work on the others.
    if (Request.From.Paths.empty() || Request.From.Database.empty())
      Shop.sweep();
    return Failed ? createStringError(
                        counted(Failed, "file") +
                        " did not compile, and the plan is for the others")
                  : Error::success();
  }

private:
  Error parseAll() {
    Shown.Doing = "parsing";
    Expected<std::vector<Ending>> Endings = parse(Sources, Shop);
    if (!Endings)
      return Endings.takeError();
    if (size_t Parsed = Shop.count();
        Parsed <
        size_t(count_if(
            *Endings, [](const Ending &E) { return E.How == Ending::Done; }))) {
      Shown.clear();
      note("resuming, with " + Twine(Parsed) + " of " +
           counted(Sources.size(), "file") + " parsed anew");
    }
    std::map<const Source *, std::string> Failures;
    for (auto [S, End] : zip(Sources, *Endings))
      if (End.How == Ending::OutOfTime)
        return outOfTime();
      else if (End.How == Ending::Failed)
        Failures[&S] = End.Message;
    return leaveOut(Failures);
  }

  Error protectEarlierPlan() const {
    if (Plan.earlier().Sections.empty() ||
        any_of(Sources, [](const Source &S) { return S.Command.ChoosesLevel; }))
      return Error::success();
    return refuse(Request.Output,
                  "it was tuned with other flags, since these "
                  "have no level such as -Oz; give the build's own");
  }

  bool linkSectionIsAnothers() const {
    const plan::Section *Link = Plan.earlier().sectionFor({"", "", true});
    if (!Link ||
        none_of(Sources, [](const Source &S) { return S.Command.Lto; }))
      return false;
    DenseSet<Id> Defined;
    for (const Source &S : Sources)
      set_union(Defined, S.Defined);
    // Edits make only a few of a program's own entries stale.
    return 2 * size_t(count_if(
                   Link->Entries,
                   [&](const plan::Entry &E) {
                     return !Defined.contains(plan::idOf(E.Caller)) ||
                            !Defined.contains(plan::idOf(E.name().Callee));
                   })) >
           Link->Entries.size();
  }

  Error chooseMembers() {
    size_t All = Sources.size();
    if (All > 0)
      if (Error E = membersOf(Program, std::move(Sources)).moveInto(Sources))
        return E;
    if (Sources.size() < All) {
      if (linkSectionIsAnothers())
        return refuse(Request.Output,
                      "it is for another program, and under full LTO a plan "
                      "serves only one; name another with -o");
      Shown.clear();
      note("leaving out " + counted(All - Sources.size(), "file") +
           " of other programs");
    }
    for (Source &S : Sources)
      avoidNamesakes(S, Plan.earlier());
    return Error::success();
  }

  Error leaveOut(const std::map<const Source *, std::string> &Failures) {
    if (Failures.empty())
      return Error::success();
    Shown.clear();
    for (const std::string &Message : make_second_range(Failures))
      WithColor::warning(errs(), "inlay") << Message << "\n";
    if (!Plan.earlier().Sections.empty() &&
        any_of(Sources, [](const Source &S) { return S.Command.Lto; }))
      return refuse(Request.Output, "it stays as it is, since under LTO its "
                                    "decisions rest on all files together");
    Failed += Failures.size();
    std::vector<Source> Left;
    copy_if(Sources, std::back_inserter(Left),
            [&](const Source &S) { return !Failures.contains(&S); });
    Sources = std::move(Left);
    return Error::success();
  }

  const TuneRequest &Request;
  std::vector<Source> Sources;
  const Binary *Program;
  Workshop &Shop;
  PlanKeeper &Plan;
  Progress Shown;
  size_t Failed = 0;
};

} // namespace

Error tune(TuneRequest Request) {
  deferInterrupts();
  if (!Request.Rounds && Request.Seconds == 0)
    Request.Seconds = DefaultSeconds;
  std::optional<Binary> Program;
  if (!Request.Binary.empty())
    if (Error E = Binary::read(Request.Binary).moveInto(Program))
      return E;
  const Binary *Linked = Program ? &*Program : nullptr;
  Expected<std::vector<Source>> Sources = findSources(Request.From, Linked);
  if (!Sources)
    return Sources.takeError();
  Expected<PlanKeeper> Plan = PlanKeeper::open(Request.Output);
  if (!Plan)
    return Plan.takeError();
  auto Shop = Workshop::open(
      Request.Work.empty() ? Request.Output + ".work" : Request.Work,
      Request.From.Inlay, splitWords(Request.Launcher), Request.From.Jobs);
  if (!Shop)
    return Shop.takeError();
  (*Shop)->runner().Deadline = deadlineOf(Request);
  return Session(Request, std::move(*Sources), Linked, **Shop, *Plan).run();
}

} // namespace inlay::tune
