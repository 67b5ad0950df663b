#include "tune/Tuning.h"
#include "llvm/ADT/SetOperations.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace llvm;

namespace inlay::tune {
namespace {

/// The number of lanes changes what is found, so with a budget in rounds it
/// must not follow the number of jobs.
constexpr unsigned UsualLanes = 2;
constexpr unsigned MaxLanes = 16;
/// An audit takes about half as long as a round, and a kill loses what has been
/// found since the last one.
constexpr unsigned MaxRoundsPerAudit = 10;
/// Rounds in a row without a gain.
constexpr unsigned Patience = 100;

// The time that is set aside for the last audit and the rebuild, as a multiple
// of what such compiles took at first, and as a share of the time that is left.
constexpr double Margin = 1.3;
constexpr double MaxReservedShare = 0.6;
/// For stopping commands, and writing the plan.
constexpr double SecondsToEnd = 0.3;

std::vector<Picture> picturesOf(ArrayRef<Result> Results) {
  std::vector<Picture> Pictures;
  for (const Result &R : Results)
    Pictures.push_back(R.Seen);
  return Pictures;
}

} // namespace

double deadlineOf(const TuneRequest &Request) {
  return Request.Seconds > 0
             ? Request.Seconds - std::min(SecondsToEnd, Request.Seconds / 10)
             : std::numeric_limits<double>::infinity();
}

Tuning::Tuning(const TuneRequest &Request, ArrayRef<Source> Sources,
               const Binary *Program, Workshop &Shop, PlanKeeper &Plan,
               Progress &Shown)
    : Request(Request), Shop(Shop), Plan(Plan), Shown(Shown),
      Units(unitsOf(Sources)), Links(Sources, Program, Shop),
      Trials(Units, Shop, Links, Plan.earlier().Header, Request.ListsAll),
      Past(Units,
           plan::idOf({plan::idOf(Plan.earlier().Header), Request.ListsAll}),
           Shop, Trials) {}

Expected<std::map<const Source *, std::string>> Tuning::compileStarts() {
  Shown.Doing = "compiling with stock's decisions and Inlay's";
  std::vector<Experiment> Batch;
  for (size_t Unit : seq(Units.size()))
    Batch.insert(Batch.end(),
                 {{Unit, Experiment::Stock}, {Unit, Experiment::Untuned}});
  Expected<std::vector<Result>> Results = Trials.run(Batch);
  if (!Results)
    return Results.takeError();
  std::map<const Source *, std::string> Failures;
  for (auto [E, R] : zip(Batch, *Results)) {
    if (R.End.How == Ending::OutOfTime)
      return outOfTime();
    if (R.End.How == Ending::Failed && !R.Culprit)
      return createStringError(R.End.Message);
    if (R.End.How == Ending::Failed)
      Failures.try_emplace(Units[E.Unit].Sources[*R.Culprit], R.End.Message);
    (E.Kind == Experiment::Stock ? Stock : Untuned).push_back(std::move(R));
  }
  return Failures;
}

int64_t Tuning::modelBytes(ArrayRef<Picture> Pictures) const {
  return State(Pictures, Links.facts()).Program.bytes();
}

double Tuning::secondsToBuild(bool FromSource) const {
  double Sum = 0;
  double Longest = 0;
  for (auto [U, R] : zip(Units, Untuned))
    for (const Source *S : U.Sources) {
      double Seconds =
          ((R.End.Seconds - R.LinkSeconds) / double(U.Sources.size())) +
          (FromSource ? S->ParseSeconds : 0);
      Sum += Seconds;
      Longest = std::max(Longest, Seconds);
    }
  return std::max(Sum / Shop.runner().Parallel, Longest) +
         (FromSource || Units.front().Links ? Sizes.Untuned.LinkSeconds : 0);
}

Error Tuning::measureStarts() {
  for (auto [Start, Into] :
       {std::pair(&Stock, &Sizes.Stock), std::pair(&Untuned, &Sizes.Untuned)}) {
    Expected<std::optional<Measured>> Size = measureStart(*Start, Links, Shop);
    if (!Size)
      return Size.takeError();
    if (!*Size)
      return outOfTime();
    *Into = **Size;
  }
  return Error::success();
}

Error Tuning::keepBetterStart() {
  PlanBytes = StartBytes;
  return stockIsBetter()
             ? Plan.save(Units, picturesOf(Stock), PolicyName::Classic)
             : Plan.save(Units, picturesOf(Untuned), std::nullopt);
}

Error Tuning::keepIfBetter(const Search &Seeker) {
  if (!Seeker.bestBytes() || *Seeker.bestBytes() >= PlanBytes)
    return Error::success();
  PlanBytes = *Seeker.bestBytes();
  return Plan.save(Units, Seeker.best(), std::nullopt);
}

Error Tuning::audit(Search &Seeker) {
  SaveAndRestore Later(Shop.runner().Deadline, AuditsEnd);
  if (Error E = Seeker.audit())
    return E;
  if (Error E = keepIfBetter(Seeker))
    return E;
  return Seeker.bestBytes() ? Past.save(Seeker.best()) : Error::success();
}

Error Tuning::searchInRounds(Search &Seeker) {
  Runner &Commands = Shop.runner();
  double Left = std::max(Commands.Deadline - Commands.elapsed(), 0.0);
  double Rebuild = Margin * secondsToBuild(/*FromSource=*/true);
  double Audit = Margin * secondsToBuild(/*FromSource=*/false);
  double Scale =
      std::min(1.0, MaxReservedShare * Left / (Rebuild + Audit + SecondsToEnd));
  AuditsEnd = Commands.Deadline - (Scale * (Rebuild + SecondsToEnd));
  SaveAndRestore Sooner(Commands.Deadline, AuditsEnd - (Scale * Audit));

  unsigned Lanes =
      Request.Rounds
          ? UsualLanes
          : std::clamp<unsigned>(divideCeil(Commands.Parallel, Units.size()),
                                 UsualLanes, MaxLanes);
  unsigned LastGain = 0;
  unsigned NextAudit = 2;
  int64_t Least = Seeker.forecast();
  while (Sizes.Rounds < Request.Rounds.value_or(UINT_MAX) &&
         Sizes.Rounds - LastGain < Patience && !Commands.isLate()) {
    Shown.Doing = "round " + utostr(++Sizes.Rounds) +
                  (Request.Rounds ? " of " + utostr(*Request.Rounds) : "");
    Shown.Saved = StartBytes - std::min(Seeker.forecast(), PlanBytes);
    Expected<bool> Tried =
        Seeker.round(Lanes, plan::idOf({Sizes.Rounds, uint64_t(Least)}));
    if (!Tried)
      return Tried.takeError();
    if (Seeker.forecast() < Least) {
      Least = Seeker.forecast();
      LastGain = Sizes.Rounds;
    }
    if (!*Tried && !Seeker.needsAudit())
      break;
    if (*Tried && Sizes.Rounds < NextAudit)
      continue;
    NextAudit = Sizes.Rounds + std::min(2 * Sizes.Rounds, MaxRoundsPerAudit);
    if (Error E = audit(Seeker))
      return E;
  }
  return audit(Seeker);
}

Error Tuning::search() {
  Shown.Doing = "resuming";
  std::array Starts{picturesOf(Untuned), picturesOf(Untuned),
                    picturesOf(Stock)};
  auto &[Earlier, OfInlay, OfStock] = Starts;
  if (Error E = Past.recall(Plan, std::move(Earlier)).moveInto(Earlier))
    return E;
  int64_t EarlierBytes = modelBytes(Earlier);
  StartBytes = modelBytes(stockIsBetter() ? OfStock : OfInlay);
  // The earlier plan is replaced only once it is known to be no better.
  PlanBytes = StartBytes;
  if (EarlierBytes >= StartBytes)
    if (Error E = keepBetterStart())
      return E;

  size_t First = EarlierBytes < StartBytes ? 0 : stockIsBetter() ? 2 : 1;
  auto Compile = [&](ArrayRef<Experiment> Batch) { return Trials.run(Batch); };
  Search Seeker(std::move(Starts[First]), /*Audited=*/First != 2, Links.facts(),
                Past.Tried, Compile);
  if (Error E = keepIfBetter(Seeker))
    return E;
  if (Request.Rounds == 0)
    return Error::success();
  for (auto [Index, Other] : enumerate(Starts))
    if (Index != First)
      Seeker.crossWith(std::exchange(Other, {}));
  return searchInRounds(Seeker);
}

Error Tuning::confirm() {
  const Measured &Start = stockIsBetter() ? Sizes.Stock : Sizes.Untuned;
  Shown.Doing = "rebuilding with the plan";
  Shown.Saved = StartBytes - PlanBytes;
  if (Error E = rebuild(Units, Plan.current(), Untuned, Links, Shop)
                    .moveInto(Sizes.Tuned))
    return E;
  if (!Sizes.Tuned || Sizes.Tuned->Bytes <= Start.Bytes)
    return Error::success();
  Sizes.Tuned = Start;
  return keepBetterStart();
}

Expected<Summary> Tuning::run() {
  for (auto Step : {&Tuning::measureStarts, &Tuning::search, &Tuning::confirm})
    if (Error E = (this->*Step)())
      return E;
  return Sizes;
}

std::vector<plan::Pin> Tuning::idlePins() const {
  DenseSet<unsigned> Met;
  for (const Result &R : Untuned)
    set_union(Met, R.Seen.PinsMet);
  std::vector<plan::Pin> Idle;
  copy_if(Plan.earlier().Pins, std::back_inserter(Idle),
          [&](const plan::Pin &P) { return !Met.contains(P.Line); });
  return Idle;
}

} // namespace inlay::tune
