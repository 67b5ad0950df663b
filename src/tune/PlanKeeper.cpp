#include "tune/PlanKeeper.h"
#include "plan/Reader.h"
#include "plan/Writer.h"
#include "trial/Words.h"
#include "llvm/Support/FileSystem.h"
#include <map>

using namespace llvm;

namespace inlay::tune {
namespace {

/// One for each run of the optimiser that \p U may have, without decisions.
plan::Plan outlineOf(const Unit &U) {
  plan::Plan Outline;
  for (const Source *S : U.Sources)
    Outline.Sections.push_back({S->Name});
  if (!U.Links)
    return Outline;
  for (const Source *S : U.Sources)
    if (plan::Scope Linked{S->Name.File, "", true};
        none_of(Outline.Sections,
                [&](const plan::Section &Has) { return Has.For == Linked; }))
      Outline.Sections.push_back({Linked});
  Outline.Sections.push_back({{"", "", true}});
  return Outline;
}

plan::Plan sectionsOf(const Unit &U, const Picture &Seen) {
  plan::Plan Result = outlineOf(U);
  for (const Lines &L : Seen.Sections) {
    const plan::Section *Own = L.AtLink ? Result.sectionFor({L.File, "", true})
                                        : &Result.Sections[L.Source];
    if (Own)
      for (const trial::Dissent &D : L.Calls)
        Result.Sections[Own - Result.Sections.data()].Entries.push_back(
            {D.Caller, D.Call, D.What});
  }
  // A link can tell two compiles of one file apart no better than a plan can.
  for (plan::Section &S : Result.Sections) {
    DenseSet<Id> Named;
    erase_if(S.Entries, [&](const plan::Entry &E) {
      return !Named.insert(E.name().id()).second;
    });
  }
  return Result;
}

void addOrders(const plan::Section &From,
               DenseMap<Id, std::vector<trial::Order>> &Into) {
  if (From.Entries.empty())
    return;
  Id Scope = trial::idOf(From.For);
  for (const plan::Entry &E : From.Entries)
    Into[Scope].push_back({trial::keyOf(Scope, E.name()), E.What});
  sort(Into[Scope]);
}

/// The runs of the optimiser in a real build of \p U.
std::vector<plan::Scope> runsOf(const Unit &U) {
  std::vector<plan::Scope> Runs;
  for (const Source *S : U.Sources) {
    Runs.push_back(S->Run);
    if (U.Links)
      Runs.push_back({S->Run.File, "", true});
  }
  if (U.Links)
    Runs.push_back({"", "", true});
  return Runs;
}

bool isOfNamesake(const plan::Section &Matching, const Unit &U) {
  return any_of(U.Sources, [&](const Source *S) {
    return S->SharesName && S->Name.File != Matching.For.File &&
           plan::endsInPath(S->Run.File, Matching.For.File);
  });
}

} // namespace

DenseMap<Id, std::vector<trial::Order>> ordersOf(const Unit &U,
                                                 const Picture &Seen) {
  DenseMap<Id, std::vector<trial::Order>> Orders;
  for (const plan::Section &S : sectionsOf(U, Seen).Sections)
    addOrders(S, Orders);
  return Orders;
}

Expected<PlanKeeper> PlanKeeper::open(StringRef Path) {
  if (!sys::fs::exists(Path))
    if (Error E = trial::saveText(Path, plan::emptyHeader()))
      return E;
  PlanKeeper Keeper;
  if (Error E = plan::readPlan(Path).moveInto(Keeper.Earlier))
    return E;
  Keeper.Current = Keeper.Earlier;
  // Saving replaces the file, which must not be a link to it.
  SmallString<256> Real;
  Keeper.Path = sys::fs::real_path(Path, Real) ? Path : Real.str();
  return Keeper;
}

DenseMap<Id, std::vector<trial::Order>>
PlanKeeper::earlierOrders(const Unit &U) const {
  DenseMap<Id, std::vector<trial::Order>> Orders;
  for (const plan::Scope &Run : runsOf(U))
    if (const plan::Section *S = Earlier.sectionFor(Run); S && !S->Policy)
      addOrders(*S, Orders);
  return Orders;
}

Error PlanKeeper::save(ArrayRef<Unit> Units, ArrayRef<Picture> Pictures,
                       std::optional<PolicyName> Policy) {
  // Someone may have added a pin meanwhile.
  Expected<plan::Plan> OnDisk = plan::readPlan(Path);
  plan::Plan Next = expectedToOptional(std::move(OnDisk)).value_or(Current);
  DenseSet<const plan::Section *> Replaced;
  std::map<plan::Scope, plan::Section> Sections;
  for (auto [U, Seen] : zip(Units, Pictures)) {
    for (const plan::Scope &Run : runsOf(U))
      if (const plan::Section *S = Next.sectionFor(Run);
          S && !isOfNamesake(*S, U))
        Replaced.insert(S);
    for (plan::Section &S : sectionsOf(U, Seen).Sections) {
      S.Policy = Policy;
      // Without a section of its own, a file could match its namesake's.
      bool HasNamesake = any_of(U.Sources, [&](const Source *Own) {
        return Own->HasNamesake && Own->Name.File == S.For.File;
      });
      if (Policy || HasNamesake || !S.Entries.empty())
        Sections.emplace(S.For, S);
    }
  }
  for (const plan::Section &S : Next.Sections)
    if (!Replaced.contains(&S))
      Sections.emplace(S.For, S);
  Next.Sections.clear();
  append_range(Next.Sections, make_second_range(Sections));
  Current = std::move(Next);
  return trial::saveText(Path, plan::printPlan(Current));
}

} // namespace inlay::tune
