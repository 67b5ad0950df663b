#include "tune/Splice.h"
#include "llvm/ADT/IntEqClasses.h"
#include "llvm/ADT/SetOperations.h"
#include <cmath>

using namespace llvm;

namespace inlay::tune {
namespace {

ArrayRef<trial::Site> sitesOf(const SitesByCaller &Sites, Id Caller) {
  const auto *Found = Sites.find(Caller);
  return Found == Sites.end() ? ArrayRef<trial::Site>()
                              : ArrayRef(Found->second);
}

/// What the calls are worth that \p These inline and \p Those do not. Absent if
/// there are none.
std::optional<int64_t> worthOnlyIn(ArrayRef<trial::Site> These,
                                   ArrayRef<trial::Site> Those) {
  SmallDenseSet<Id, 16> Inlined;
  for (const trial::Site &S : Those)
    if (S.Inlined)
      Inlined.insert(S.Key);
  std::optional<int64_t> Worth;
  for (const trial::Site &S : These)
    if (S.Inlined && !Inlined.contains(S.Key))
      Worth = Worth.value_or(0) + (S.Worth * S.Inlined);
  return Worth;
}

/// Sets of functions, which are joined as they are found to belong together.
class Grouping {
public:
  void join(Id A, Id B) {
    unsigned First = indexOf(A);
    Classes.join(First, indexOf(B));
  }

  std::vector<Part> finish(size_t Unit, const Sighting &From, const State &Now,
                           Flow &Hosts) {
    Classes.compress();
    std::vector<Part> Parts(Classes.getNumClasses(), Part{Unit, &From});
    for (auto [Name, Index] : Members) {
      Part &P = Parts[Classes[Index]];
      P.Functions.push_back(Name);
      ArrayRef<trial::Site> Old = sitesOf(Now.Sites[Unit], Name);
      ArrayRef<trial::Site> New = sitesOf(From.Sites, Name);
      if (int64_t Lost = worthOnlyIn(Old, New).value_or(0) -
                         worthOnlyIn(New, Old).value_or(0))
        P.Slowdown += std::llround(double(Lost) * Hosts.reachOf(Name).Copies);
    }
    return Parts;
  }

  unsigned partOf(Id Name) const { return Classes[Members.lookup(Name)]; }

private:
  unsigned indexOf(Id Name) {
    unsigned Index = Members.insert({Name, Members.size()}).first->second;
    Classes.grow(Members.size());
    return Index;
  }

  MapVector<Id, unsigned> Members;
  IntEqClasses Classes;
};

/// Returns the code that takes it out again.
std::vector<trial::Node> swapIn(const Part &P, LinkModel &Program) {
  std::vector<trial::Node> Old;
  std::vector<trial::Node> New;
  SmallDenseSet<Id, 16> Seen(P.Functions.begin(), P.Functions.end());
  for (Id Name : P.Functions)
    if (const trial::Node *N = P.From->Nodes.lookup(Name)) {
      New.push_back(*N);
      if (const trial::Node *Before = Program.find(P.Unit, Name))
        Old.push_back(*Before);
    }
  // What the unit does not emit costs nothing, so it need not be put back.
  for (size_t Next = 0; Next < New.size(); ++Next)
    for (Id Used : P.From->Nodes.lookup(New[Next].Name)->Uses)
      if (const trial::Node *N = P.From->Nodes.lookup(Used);
          N && !Program.isEmitted(P.Unit, Used) && Seen.insert(Used).second)
        New.push_back(*N);
  Program.define(P.Unit, New);
  return Old;
}

/// Some parts, each of which is in the program or not.
class Switchboard {
public:
  Switchboard(ArrayRef<Part> Parts, LinkModel &Program)
      : Parts(Parts), Program(Program), Undo(Parts.size()),
        Before(Program.bytes()) {}

  int64_t gain() const { return Before - Program.bytes() - Slowdown; }

  void toggle(size_t Index) {
    const Part &P = Parts[Index];
    Slowdown += Undo[Index] ? -P.Slowdown : P.Slowdown;
    if (Undo[Index])
      Program.define(P.Unit, *std::exchange(Undo[Index], std::nullopt));
    else
      Undo[Index] = swapIn(P, Program);
  }

  void toggleEachThatGains() {
    for (size_t Index : seq(Parts.size())) {
      int64_t Without = gain();
      if (toggle(Index); gain() <= Without)
        toggle(Index);
    }
  }

  /// Speed alone is no gain, since the result must not be larger.
  void offerAndClear(Pick &Best) {
    bool IsBetter = gain() > Best.Gain && Program.bytes() < Before;
    if (IsBetter) {
      Best.Gain = gain();
      Best.Parts.clear();
    }
    for (size_t Index : seq(Parts.size()))
      if (Undo[Index]) {
        toggle(Index);
        if (IsBetter)
          Best.Parts.push_back(&Parts[Index]);
      }
    // Counting references cannot let go of a cycle that came in.
    Before = Program.bytes();
  }

private:
  ArrayRef<Part> Parts;
  LinkModel &Program;
  std::vector<std::optional<std::vector<trial::Node>>> Undo;
  int64_t Before;
  int64_t Slowdown = 0;
};

} // namespace

Sighting::Sighting(const Picture &Seen) : Sites(byCaller(Seen.Sites)) {
  for (const trial::Node &N : Seen.Nodes)
    Nodes[N.Name] = &N;
}

std::vector<Part> partsOf(ArrayRef<Flip> Flips, const Sighting &From,
                          const State &Now, Flow &Hosts) {
  Grouping Groups;
  SmallDenseSet<Id, 16> Changed;
  for (const Flip &F : Flips)
    for (Id Name : Hosts.reachOf(F.At.Caller).Functions) {
      Groups.join(F.At.Caller, Name);
      Changed.insert(Name);
    }
  // In a mix, one flip may inline what another changes.
  for (const Flip &F : Flips)
    if (Changed.contains(F.At.Callee))
      Groups.join(F.At.Caller, F.At.Callee);
  std::vector<Part> Parts = Groups.finish(Flips.front().Unit, From, Now, Hosts);
  for (const Flip &F : Flips)
    Parts[Groups.partOf(F.At.Caller)].Flips.push_back(F);
  return Parts;
}

std::vector<Part> differencesFrom(const Sighting &Other, size_t Unit,
                                  const State &Now, Flow &Hosts) {
  DenseMap<Id, std::vector<Id>> InlinedInto;
  std::vector<Id> Open;
  for (auto [These, Those] : {std::pair(&Other.Sites, &Now.Sites[Unit]),
                              std::pair(&Now.Sites[Unit], &Other.Sites)})
    for (const auto &[Caller, Sites] : *These) {
      if (worthOnlyIn(Sites, sitesOf(*Those, Caller)))
        Open.push_back(Caller);
      for (const trial::Site &S : Sites)
        if (S.Inlined)
          InlinedInto[S.Callee].push_back(Caller);
    }
  Grouping Groups;
  DenseSet<Id> Seen;
  for (size_t Next = 0; Next < Open.size(); ++Next) {
    Id Name = Open[Next];
    if (!Seen.insert(Name).second)
      continue;
    Groups.join(Name, Name);
    for (Id Host : InlinedInto[Name]) {
      Groups.join(Name, Host);
      Open.push_back(Host);
    }
  }
  return Groups.finish(Unit, Other, Now, Hosts);
}

void adoptStrays(ArrayRef<Part *> Parts, const State &Now) {
  size_t Unit = Parts.front()->Unit;
  DenseSet<Id> Owned;
  for (const Part *P : Parts)
    set_union(Owned, P->Functions);
  for (const trial::Node *New : make_second_range(Parts.front()->From->Nodes)) {
    const trial::Node *Old = Now.Program.find(Unit, New->Name);
    if (!Old || Old->Contents == New->Contents || Owned.contains(New->Name))
      continue;
    Part *const *Beside = find_if(Parts, [&](const Part *P) {
      return any_of(P->Functions, [&](Id Name) {
        const trial::Node *Own = Now.Program.find(Unit, Name);
        return binary_search(New->Uses, Name) ||
               (Own && binary_search(Own->Uses, New->Name));
      });
    });
    (Beside == Parts.end() ? Parts.front() : *Beside)
        ->Functions.push_back(New->Name);
  }
}

Pick pickAmong(ArrayRef<Part> Parts, LinkModel &Program) {
  Pick Best;
  Switchboard Board(Parts, Program);
  // From all of them, since a callee goes only with its last call.
  for (size_t Index : seq(Parts.size()))
    Board.toggle(Index);
  Best.GainOfAll = Board.gain();
  if (Parts.size() > 1)
    Board.toggleEachThatGains();
  Board.offerAndClear(Best);
  if (Parts.size() <= 1)
    return Best;

  for (size_t Index : seq(Parts.size())) {
    Board.toggle(Index);
    Best.GainOfEach.push_back(Board.gain());
    Board.toggle(Index);
  }
  Board.toggleEachThatGains();
  Board.offerAndClear(Best);
  return Best;
}

void splice(const Part &Taken, State &Into) {
  swapIn(Taken, Into.Program);
  for (Id Name : Taken.Functions)
    Into.Sites[Taken.Unit][Name] = sitesOf(Taken.From->Sites, Name).vec();
}

} // namespace inlay::tune
