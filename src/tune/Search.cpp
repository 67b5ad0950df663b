#include "tune/Search.h"
#include <deque>

using namespace llvm;

namespace inlay::tune {
namespace {

/// Stands for the gain of a move that made the compiler fail.
constexpr int64_t Hopeless = -1000000;

} // namespace

Search::Search(std::vector<Picture> Start, bool Audited, const LinkFacts *Facts,
               History &Tried, Laboratory Compile)
    : Facts(Facts), Tried(Tried), Compile(Compile), Best(std::move(Start)),
      Now(Best, Facts) {
  if (Audited)
    BestBytes = forecast();
  else
    for (size_t Unit : seq(Best.size()))
      Unaudited.insert(Unit);
}

std::vector<Flow> Search::flows() const {
  std::vector<Flow> Flows;
  for (size_t Unit : seq(Best.size()))
    Flows.emplace_back(Now, Unit);
  return Flows;
}

void Search::take(const Part &P) {
  splice(P, Now);
  Unaudited.insert(P.Unit);
}

void Search::crossWith(ArrayRef<Picture> Other) {
  std::vector<Flow> Flows = flows();
  std::deque<Sighting> Seen;
  std::vector<Part> Parts;
  for (auto [Unit, P] : enumerate(Other))
    append_range(Parts,
                 differencesFrom(Seen.emplace_back(P), Unit, Now, Flows[Unit]));
  for (const Part *P : pickAmong(Parts, Now.Program).Parts)
    take(*P);
}

std::vector<Search::Candidate>
Search::candidatesOf(const Lane &L, const std::map<size_t, Sighting> &Seen,
                     MutableArrayRef<Flow> Flows) {
  std::vector<Candidate> Candidates;
  for (const Move &M : L.Moves) {
    if (any_of(M.Flips, [&](const Flip &F) { return !Seen.contains(F.Unit); }))
      continue;
    Candidate &C = Candidates.emplace_back(&M);
    // The flips of a move are in the order of their units.
    for (ArrayRef<Flip> Rest = M.Flips; !Rest.empty();) {
      size_t Unit = Rest.front().Unit;
      ArrayRef<Flip> Own =
          Rest.take_while([&](const Flip &F) { return F.Unit == Unit; });
      append_range(C.Parts, partsOf(Own, Seen.at(Unit), Now, Flows[Unit]));
      Rest = Rest.drop_front(Own.size());
    }
  }
  std::map<size_t, std::vector<Part *>> OfWholeUnits;
  for (Candidate &C : Candidates)
    for (Part &P : C.Parts)
      if (L.Probes.at(P.Unit).Slice.empty())
        OfWholeUnits[P.Unit].push_back(&P);
  for (const auto &Parts : make_second_range(OfWholeUnits))
    adoptStrays(Parts, Now);
  return Candidates;
}

void Search::weigh(Candidate &C, MutableArrayRef<Flow> Flows) {
  Pick Good = pickAmong(C.Parts, Now.Program);
  C.Gain = Good.Gain;
  Tried.judge(*C.What, Good.Gain);
  Tried.add(C.What->Flips,
            Good.Gain ? Good.Gain : std::min<int64_t>(Good.GainOfAll, 0), Now,
            Flows);
  for (auto [P, Gain] : zip(C.Parts, Good.GainOfEach))
    Tried.add(P.Flips, Gain, Now, Flows);
}

/// Lanes may have rival moves, and the better one wins. The other is proposed
/// again, since its code has changed.
void Search::keepWhatGains(std::vector<Candidate> Candidates) {
  erase_if(Candidates, [](const Candidate &C) { return C.Gain <= 0; });
  sort(Candidates,
       [](const Candidate &A, const Candidate &B) { return A.Gain > B.Gain; });
  DenseSet<std::pair<size_t, Id>> Changed;
  DenseSet<std::pair<size_t, Id>> Read;
  for (Candidate &C : Candidates) {
    erase_if(C.Parts, [&](const Part &P) {
      return any_of(P.Functions,
                    [&](Id Name) {
                      return Changed.contains({P.Unit, Name}) ||
                             Read.contains({P.Unit, Name});
                    }) ||
             any_of(P.Flips, [&](const Flip &F) {
               return Changed.contains({P.Unit, F.At.Callee});
             });
    });
    for (const Part *P : pickAmong(C.Parts, Now.Program).Parts) {
      take(*P);
      for (Id Name : P->Functions)
        Changed.insert({P->Unit, Name});
      for (const Flip &F : P->Flips)
        Read.insert({P->Unit, F.At.Callee});
    }
  }
}

Expected<bool> Search::round(unsigned Lanes, uint64_t Seed) {
  std::vector<Flow> Flows = flows();
  std::vector<Move> Ranked = proposeMoves(Now, Flows, Tried, Seed);
  std::vector<Lane> Filled;
  while ((Filled = fillLanes(Ranked, Lanes, Wanted, Now, Flows)).empty() &&
         !Wanted.isFull())
    Wanted.grow(/*HasGained=*/false);
  std::vector<Experiment> Batch;
  for (const Lane &L : Filled)
    append_range(Batch, make_second_range(L.Probes));
  Expected<std::vector<Result>> Results = Compile(Batch);
  if (!Results)
    return Results.takeError();

  std::deque<std::map<size_t, Sighting>> Seen;
  std::vector<Candidate> Candidates;
  auto Next = Results->cbegin();
  for (const Lane &L : Filled) {
    Seen.emplace_back();
    for (size_t Unit : make_first_range(L.Probes))
      if (const Result &R = *Next++; R.End.How == Ending::Done)
        Seen.back().emplace(Unit, R.Seen);
      else if (R.End.How == Ending::Failed)
        for (const Move &M : L.Moves)
          if (any_of(M.Flips, [&](const Flip &F) { return F.Unit == Unit; }))
            Tried.add(M.Flips, Hopeless, Now, Flows);
    append_range(Candidates, candidatesOf(L, Seen.back(), Flows));
  }
  for (Candidate &C : Candidates)
    weigh(C, Flows);
  int64_t Before = forecast();
  keepWhatGains(std::move(Candidates));
  Wanted.grow(forecast() < Before);
  return !Filled.empty();
}

Error Search::audit() {
  if (!needsAudit())
    return Error::success();
  std::vector<Experiment> Batch;
  Batch.reserve(Unaudited.size());
  for (size_t Unit : Unaudited)
    Batch.push_back(Now.frozen(Unit, Experiment::Audit));
  Expected<std::vector<Result>> Results = Compile(Batch);
  if (!Results)
    return Results.takeError();
  bool IsComplete = all_of(
      *Results, [](const Result &R) { return R.End.How == Ending::Done; });
  if (!IsComplete && !BestBytes)
    return Error::success();
  // A unit that has failed, or has run out of time, stays as it was.
  auto Exchange = [&] {
    for (auto [E, R] : zip(Batch, *Results))
      if (R.End.How == Ending::Done)
        std::swap(Best[E.Unit], R.Seen);
  };
  Exchange();
  Now = State(Best, Facts);
  Unaudited.clear();
  if (!BestBytes || forecast() < *BestBytes) {
    BestBytes = forecast();
    return Error::success();
  }
  Exchange();
  Now = State(Best, Facts);
  return Error::success();
}

} // namespace inlay::tune
