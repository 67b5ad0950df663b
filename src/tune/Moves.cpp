#include "tune/Moves.h"
#include <cmath>
#include <map>
#include <random>

using namespace llvm;

namespace inlay::tune {
namespace {

// How far the model is off, in bytes: for any call, by the root of the growth
// at that call, and as shares of that growth and of a function that is new.
constexpr double DoubtOfCall = 5;
constexpr double DoubtOfRoot = 1.4;
constexpr double DoubtOfGrowth = 0.02;
constexpr double DoubtOfFunction = 0.12;
/// What is left of the doubt once a move has been measured in other code.
constexpr double DoubtOfRetrial = 0.4;
/// A mix is wrong in more ways than the sum of its moves, and mostly worse.
constexpr double TrustInMixes = 0.2;
/// Until a kind of move has promised this many bytes, it is mostly believed.
constexpr double CreditOfKind = 100;
constexpr double WorkOfMove = 150;

constexpr size_t MinMixes = 256;
/// A larger group would be all that its mix is about.
constexpr size_t MaxGroupInMix = 64;
constexpr size_t SitesForEachMix = 8;
constexpr unsigned MaxMovesInMix = 4;

/// The mean of a gain with long tails, where losses count as zero.
double promiseOf(double Gain, double Doubt) {
  double Distance = 1 + (std::abs(Gain) / (3 * Doubt));
  return std::max(Gain, 0.0) + (Doubt / 2 / (Distance * Distance * Distance));
}

/// The callee's real size tells how far off the model is about its body.
double growthOf(const trial::Site &S, const trial::Node *Callee) {
  auto Growth = double(S.Growth);
  return Callee && Growth > 0
             ? Growth + (double(Callee->Bytes - S.CalleeBytes) *
                         std::min(Growth / double(std::max<int64_t>(
                                               S.CalleeBytes, 1)),
                                  1.0))
             : Growth;
}

using Flips = SmallVector<Flip, 1>;

class Proposer {
public:
  Proposer(const State &Now, MutableArrayRef<Flow> Flows, const History &Tried)
      : Now(Now), Flows(Flows), Tried(Tried) {
    for (auto [Unit, Callers] : enumerate(Now.Sites))
      for (const auto &OfCaller : make_second_range(Callers))
        for (const trial::Site &S : OfCaller)
          if (!S.Fixed && matters(Unit, S.Caller))
            index(Unit, S);
  }

  void addPlainMoves() {
    for (const Flips &Group : make_second_range(ByCallee)) {
      MapVector<std::pair<size_t, Id>, Flips> InCaller;
      for (const Flip &F : Group) {
        add(F, 1);
        InCaller[{F.Unit, F.At.Caller}].push_back(F);
      }
      for (const Flips &Some : make_second_range(InCaller))
        add(Some, 1);
      add(Group, 1);
    }
  }

  void addMixes(uint64_t Seed) {
    // Its numbers are the same in every library, unlike a distribution's.
    std::mt19937_64 Random(Seed);
    for (size_t Left = MinMixes + (All.size() / SitesForEachMix);
         Left > 0 && !All.empty(); --Left) {
      Flips Mix;
      const Flip *Last = &All[Random() % All.size()];
      for (size_t Steps = 2 + (Random() % (MaxMovesInMix - 1)); Steps > 0;
           --Steps) {
        ArrayRef<Flip> Group = ByCallee[groupOf(*Last)];
        for (const Flip &F : Random() % 2 && Group.size() <= MaxGroupInMix
                                 ? Group
                                 : ArrayRef(*Last))
          if (none_of(Mix, [&](const Flip &Has) {
                return Has.Unit == F.Unit && Has.At.Key == F.At.Key;
              }))
            Mix.push_back(F);
        const auto &Near = Touching[{
            Last->Unit, Random() % 2 ? Last->At.Caller : Last->At.Callee}];
        Last = &All[Near[Random() % Near.size()]];
      }
      sort(Mix, [](const Flip &A, const Flip &B) { return A.Unit < B.Unit; });
      add(Mix, TrustInMixes);
    }
  }

  std::vector<Move> Found;

private:
  /// A link that drops nothing pays for a callee as long as any file emits it.
  bool matters(size_t Unit, Id Caller) {
    const Flow::Reach &R = Flows[Unit].reachOf(Caller);
    return R.Copies > 0 || (R.Emitted && !Now.Program.dropsUnused());
  }

  using Group = std::tuple<Id, size_t, unsigned>;
  Group groupOf(const Flip &F) const {
    return {F.At.Callee, F.At.CalleeIsLocal ? F.Unit + 1 : 0, unsigned(F.To)};
  }

  void index(size_t Unit, const trial::Site &S) {
    for (Choice To : {Choice::Never, Choice::Always}) {
      if (!S.Open && To == S.What)
        continue;
      Flip F{Unit, S, To};
      ByCallee[groupOf(F)].push_back(F);
      for (Id Function : {S.Caller, S.Callee})
        Touching[{Unit, Function}].push_back(All.size());
      All.push_back(F);
    }
  }

  struct Guess {
    double Gain = 0;
    double Variance = 0;
    /// The bytes of the functions that come or go.
    double Moved = 0;
    unsigned Kind = 0;

    void add(double Bytes, double Doubt, double Times = 1) {
      Gain += Bytes * Times;
      Variance += Doubt * Doubt * Times;
    }
  };

  /// For flips of one callee in one direction.
  void guess(ArrayRef<Flip> Same, Guess &Into) {
    const Flip &First = Same.front();
    bool Inlines = First.To != Choice::Never;
    // A call that stays is a site in each function that has a copy of it.
    bool HasAllCopies =
        Inlines && Same.size() == ByCallee[groupOf(First)].size();
    const trial::Node *Code = Now.Program.find(First.Unit, First.At.Callee);
    DenseSet<std::pair<size_t, Id>> Freed;
    for (const Flip &F : Same) {
      const Flow::Reach &R = Flows[F.Unit].reachOf(F.At.Caller);
      double Copies =
          HasAllCopies ? Now.Program.isPaid(F.Unit, F.At.Caller) : R.Copies;
      double Growth = growthOf(F.At, Code);
      Into.add(Inlines ? -Growth : Growth - double(F.At.Worth),
               DoubtOfCall + (DoubtOfRoot * std::sqrt(std::abs(Growth))) +
                   (DoubtOfGrowth * std::abs(Growth)),
               Copies * (Inlines ? F.At.Kept : F.At.Inlined));
      if (HasAllCopies && Copies > 0 &&
          binary_search(Now.Program.find(F.Unit, F.At.Caller)->Uses,
                        F.At.Callee))
        Freed.insert({F.Unit, F.At.Caller});
    }

    LinkModel::Presence Callee =
        Now.Program.presenceOf(First.Unit, First.At.Callee);
    bool Goes =
        HasAllCopies && (Now.Program.dropsUnused()
                             ? int(Freed.size()) >= Callee.Users
                             : Code && Code->Bound < trial::Binding::Strong);
    double Bytes = Goes                      ? double(Callee.Bytes)
                   : Inlines || Callee.Users ? 0
                   : Code                    ? -double(Code->Bytes)
                                             : -double(First.At.CalleeBytes);
    Into.add(Bytes, Code ? 0 : DoubtOfFunction * Bytes);
    Into.Moved += std::abs(Bytes);
    Into.Kind |= (Inlines ? Move::Inlines : Move::Keeps) |
                 (Bytes != 0 ? Move::AddsOrRemoves : 0);
  }

  void add(ArrayRef<Flip> Some, double Trust) {
    History::Entry Fresh = History::entryFor(Some, Now, Flows);
    const History::Entry *Past = Tried.find(Some.front().Unit, Fresh.Move);
    if (!Proposed.insert(Fresh.Move).second ||
        (Past && Past->Context == Fresh.Context))
      return;

    Move M{.Flips = Flips(Some), .Work = WorkOfMove};
    MapVector<Group, Flips> Groups;
    SmallDenseSet<std::pair<size_t, Id>, 8> Changed;
    for (const Flip &F : Some) {
      Groups[groupOf(F)].push_back(F);
      for (Id Function : Flows[F.Unit].reachOf(F.At.Caller).Functions)
        if (Changed.insert({F.Unit, Function}).second &&
            Now.Program.isPaid(F.Unit, Function))
          M.Work += double(Now.Program.find(F.Unit, Function)->Bytes);
    }
    if (M.Work == WorkOfMove)
      return;
    Guess G{0, 1};
    for (const Flips &Same : make_second_range(Groups))
      guess(Same, G);
    double Doubt = std::sqrt(G.Variance);
    M.Work += G.Moved;
    M.Kind = Past ? Move::Repeats
                  : G.Kind | (Groups.size() > 1 ? Move::Mixes : 0) |
                        (G.Gain > 0 ? Move::Gains : 0);
    M.Claim = Past ? promiseOf(double(Past->Gain),
                               Doubt * DoubtOfRetrial / Past->Times)
                   : Trust * promiseOf(G.Gain, Doubt);
    M.Promise = M.Claim * Tried.trustIn(M.Kind);
    Found.push_back(std::move(M));
  }

  const State &Now;
  MutableArrayRef<Flow> Flows;
  const History &Tried;
  std::vector<Flip> All;
  MapVector<Group, Flips> ByCallee;
  /// Those of `All` that have a function as their caller or their callee.
  DenseMap<std::pair<size_t, Id>, std::vector<size_t>> Touching;
  DenseSet<Id> Proposed;
};

} // namespace

History::Entry History::entryFor(ArrayRef<Flip> Flips, const State &Now,
                                 MutableArrayRef<Flow> Flows) {
  Entry E;
  // Sums, so that the order of the flips has no say.
  for (const Flip &F : Flips) {
    E.Move += plan::idOf({F.At.Key, uint64_t(F.To)});
    E.Context += plan::idOf(
        {Flows[F.Unit].reachOf(F.At.Caller).Contents,
         uint64_t(
             std::min(Now.Program.presenceOf(F.Unit, F.At.Callee).Users, 2))});
  }
  E.Move >>= 1;
  return E;
}

const History::Entry *History::find(size_t Unit, Id Move) const {
  auto Found = ByUnit[Unit].find(Move);
  return Found == ByUnit[Unit].end() ? nullptr : &Found->second;
}

void History::add(ArrayRef<Flip> Flips, int64_t Gain, const State &Now,
                  MutableArrayRef<Flow> Flows) {
  Entry Fresh = entryFor(Flips, Now, Flows);
  Entry &Known = ByUnit[Flips.front().Unit][Fresh.Move];
  Known = {Fresh.Move, Fresh.Context, Gain, Known.Times + 1};
}

void History::judge(const Move &M, int64_t Gain) {
  Records[M.Kind].Claimed += M.Claim;
  Records[M.Kind].Gained += double(Gain);
}

double History::trustIn(unsigned Kind) const {
  return (Records[Kind].Gained + CreditOfKind) /
         (Records[Kind].Claimed + CreditOfKind);
}

void History::restore(size_t Unit, ArrayRef<Entry> Entries) {
  for (const Entry &E : Entries)
    ByUnit[Unit][E.Move] = E;
}

std::vector<History::Entry> History::of(size_t Unit) const {
  std::vector<Entry> All;
  append_range(All, make_second_range(ByUnit[Unit]));
  return All;
}

std::vector<Move> proposeMoves(const State &Now, MutableArrayRef<Flow> Flows,
                               const History &Tried, uint64_t Seed) {
  Proposer Moves(Now, Flows, Tried);
  Moves.addPlainMoves();
  Moves.addMixes(Seed);
  sort(Moves.Found,
       [](const Move &A, const Move &B) { return A.rank() > B.rank(); });
  return std::move(Moves.Found);
}

} // namespace inlay::tune
