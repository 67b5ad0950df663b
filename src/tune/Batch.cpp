#include "tune/Batch.h"

using namespace llvm;

namespace inlay::tune {
namespace {

// What a compile takes whatever it measures, in bytes of code that take as
// long: to start, and as a share of the unit.
constexpr double WorkOfStart = 1000;
constexpr double WorkOfReading = 0.2;
// Where an appetite ends, and its steps after a round with and without a gain.
constexpr double LastShareOfYield = 0.1;
constexpr double StepAfterGain = 0.95;
constexpr double StepAfterNone = 0.7;
/// Leaving out functions of a smaller unit would save no time.
constexpr int64_t MinBytesToSlice = 4096;

double workOfCompile(const State &Now, size_t Unit) {
  return WorkOfStart + (WorkOfReading * double(Now.Weights[Unit]));
}

class Packer {
public:
  Packer(const State &Now, MutableArrayRef<Flow> Flows, bool IsThorough)
      : Now(Now), Flows(Flows), IsThorough(IsThorough) {}

  bool fits(const Move &M) {
    return none_of(M.Flips, [&](const Flip &F) {
      return Changed.contains({F.Unit, F.At.Callee}) ||
             any_of(Flows[F.Unit].reachOf(F.At.Caller).Functions, [&](Id Name) {
               return Changed.contains({F.Unit, Name}) ||
                      Read.contains({F.Unit, Name});
             });
    });
  }

  /// Returns the work that it adds.
  double take(Move M) {
    double Work = M.Work;
    for (const Flip &F : M.Flips) {
      Read.insert({F.Unit, F.At.Callee});
      for (Id Name : Flows[F.Unit].reachOf(F.At.Caller).Functions)
        Changed.insert({F.Unit, Name});
      auto [Entry, IsNew] =
          Shares.try_emplace(F.Unit, Share{0, workOfCompile(Now, F.Unit)});
      Work += IsNew ? Entry->second.Work : 0;
      Entry->second.Promise += M.Promise / double(M.Flips.size());
      Entry->second.Work += M.Work / double(M.Flips.size());
    }
    Moves.push_back(std::move(M));
    return Work;
  }

  Lane finish(double LeastYield) {
    erase_if(Moves, [&](const Move &M) {
      return all_of(M.Flips, [&](const Flip &F) {
        return Shares[F.Unit].Promise < LeastYield * Shares[F.Unit].Work;
      });
    });
    std::map<size_t, std::vector<const Flip *>> ByUnit;
    for (const Move &M : Moves)
      for (const Flip &F : M.Flips)
        ByUnit[F.Unit].push_back(&F);
    std::map<size_t, Experiment> Probes;
    for (const auto &[Unit, Flips] : ByUnit)
      Probes[Unit] = probeOf(Unit, Flips);
    return {std::move(Moves), std::move(Probes)};
  }

private:
  Experiment probeOf(size_t Unit, ArrayRef<const Flip *> Flips) {
    Experiment E = Now.frozen(Unit, Experiment::Probe);
    std::vector<Id> Needed;
    for (const Flip *F : Flips) {
      // Of two orders for one site, the later counts.
      E.Orders[F->At.Scope].push_back({F->At.Key, F->To});
      E.Flipped.insert(F->At.Scope);
      Needed.push_back(F->At.Callee);
      append_range(Needed, Flows[Unit].reachOf(F->At.Caller).Functions);
    }
    if (Now.Weights[Unit] >= MinBytesToSlice)
      E.Slice = withAllTheyRestOn(Unit, std::move(Needed));
    return E;
  }

  /// What is inlined into them. To be thorough, also the callees from whose
  /// code passes draw conclusions, which are often most of the unit. Those of
  /// an inline function they do not, since another copy may take its place.
  std::vector<Id> withAllTheyRestOn(size_t Unit, std::vector<Id> Open) const {
    std::vector<Id> Slice;
    DenseSet<Id> Seen;
    while (!Open.empty()) {
      Id Name = Open.back();
      Open.pop_back();
      if (!Seen.insert(Name).second)
        continue;
      Slice.push_back(Name);
      auto AddIfExact = [&](Id Used) {
        if (const trial::Node *N = Now.Program.find(Unit, Used);
            IsThorough && N && N->Contents &&
            N->Bound != trial::Binding::Shared)
          Open.push_back(Used);
      };
      if (const auto *Own = Now.Sites[Unit].find(Name);
          Own != Now.Sites[Unit].end())
        for (const trial::Site &S : Own->second) {
          if (S.Inlined)
            Open.push_back(S.Callee);
          else
            AddIfExact(S.Callee);
        }
      if (const trial::Node *N = Now.Program.find(Unit, Name))
        for_each(N->Uses, AddIfExact);
    }
    return Slice;
  }

  struct Share {
    double Promise = 0;
    double Work = 0;
  };

  const State &Now;
  MutableArrayRef<Flow> Flows;
  bool IsThorough;
  std::vector<Move> Moves;
  DenseSet<std::pair<size_t, Id>> Changed;
  DenseSet<std::pair<size_t, Id>> Read;
  /// Of each unit's compile.
  DenseMap<size_t, Share> Shares;
};

} // namespace

bool Appetite::isFull() const { return Share <= LastShareOfYield; }

void Appetite::grow(bool HasGained) {
  Share = std::max(Share * (HasGained ? StepAfterGain : StepAfterNone),
                   LastShareOfYield);
}

std::vector<Lane> fillLanes(ArrayRef<Move> Ranked, unsigned Lanes,
                            Appetite Wanted, const State &Now,
                            MutableArrayRef<Flow> Flows) {
  std::vector<Packer> Packers(Lanes, Packer(Now, Flows, Wanted.isFull()));
  double Promise = 0;
  double Work = 1;
  size_t Turn = 0;
  for (const Move &M : Ranked) {
    if (M.rank() < Wanted.leastShareOfYield() * Promise / Work)
      break;
    // Taking turns gives the lanes equal work.
    for (size_t Tried = 0; Tried < Lanes; ++Tried)
      if (Packer &P = Packers[Turn++ % Lanes]; P.fits(M)) {
        Promise += M.Promise;
        Work += P.take(M);
        break;
      }
  }
  std::vector<Lane> Filled;
  for (Packer &P : Packers)
    if (Lane L = P.finish(Wanted.leastShareOfYield() * Promise / Work);
        !L.Moves.empty())
      Filled.push_back(std::move(L));
  return Filled;
}

} // namespace inlay::tune
