#include "cost/Cuts.h"
#include "analysis/Growth.h"
#include "analysis/Regions.h"
#include "analysis/SplitHazards.h"
#include "cost/BytePrices.h"
#include "cost/Removal.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/Analysis/BlockFrequencyInfo.h"
#include "llvm/Analysis/BranchProbabilityInfo.h"

using namespace llvm;

namespace inlay {
namespace {

/// What a site might pay, in bytes, for a call that never reaches a region.
constexpr std::array<double, 3> Stakes{24, 128, 1024};
/// No site pays for a larger head.
constexpr Bytes MaxHead{600};
constexpr unsigned MaxRegions = 6;
constexpr double MaxShare = 0.85;
/// A call of a rest, before its arguments are known.
constexpr Bytes UsualCall{16};
/// The part of a new function's overhead that one site has to bear.
constexpr Bytes UsualOverhead{12};
/// Without a profile, a share moves this far towards one half.
constexpr double Distrust = 0.2;

Bytes bytesOfBlocks(ArrayRef<BasicBlock *> Blocks, CalleeFacts &Callee) {
  Parts All;
  for (BasicBlock *Block : Blocks)
    addPartsOf(*Block, Callee, All);
  return bytesOf(All, Callee.machine().Like);
}

class Cutter {
public:
  Cutter(CalleeFacts &Callee, BlockFrequencyInfo &Counts, bool Eager)
      : Callee(Callee), F(Callee.function()), Tree(F), Eager(Eager),
        Nodes(2 * F.size()) {
    Tree.updateDFSNumbers();
    for (DomTreeNode *Here : post_order(Tree.getRootNode())) {
      BasicBlock *Block = Here->getBlock();
      Node &N = nodeOf(Here);
      N.Own = N.Below = bytesOfBlocks(Block, Callee);
      for (DomTreeNode *Child : *Here)
        N.Below += nodeOf(Child).Below;
      N.Share = shareOf(*Block, Counts);
      BottomUp.push_back(Here);
    }
  }

  void addSplit(double Stake, bool StartsOver, Splits &Into) {
    if (!weigh(Stake, StartsOver))
      return;
    if (!Legal) {
      Into.Obstacle = obstacleToSplitting(F);
      if (Into.Obstacle)
        return;
      Legal.emplace(F, Tree);
    }
    Split How{{}, StartsOver};
    Bytes Head;
    SmallVector<DomTreeNode *, 16> Unread{Tree.getRootNode()};
    while (!Unread.empty()) {
      DomTreeNode *Here = Unread.pop_back_val();
      const Node &N = nodeOf(Here);
      if (std::optional<Region> R =
              N.Cut ? regionAt(Here, StartsOver, Into) : std::nullopt) {
        How.Regions.push_back(std::move(*R));
      } else {
        Head += N.Own + Bytes{1};
        append_range(Unread, *Here);
      }
      if (Head > MaxHead || How.Regions.size() > MaxRegions)
        return;
    }
    if (!How.Regions.empty() && none_of(Into.Candidates, [&](const Split &Old) {
          return Old.StartsOver == StartsOver &&
                 equal(Old.Regions, How.Regions,
                       [](auto &A, auto &B) { return A.entry() == B.entry(); });
        }))
      Into.Candidates.push_back(std::move(How));
  }

private:
  struct Node {
    Bytes Own;
    /// With all that it dominates.
    Bytes Below;
    double Share = 0;
    /// The least that all of that can cost, and whether a cut here is the way.
    double Cost = 0;
    bool Cut = false;
  };

  Node &nodeOf(const DomTreeNode *N) { return Nodes[N->getDFSNumIn()]; }

  /// How often \p Block is entered from outside what it dominates.
  double shareOf(BasicBlock &Block, BlockFrequencyInfo &Counts) const {
    BlockFrequency Entered = Counts.getBlockFreq(&Block);
    SmallPtrSet<BasicBlock *, 4> Latches;
    for (BasicBlock *From : predecessors(&Block))
      if (Tree.dominates(&Block, From) && Latches.insert(From).second)
        Entered -= Counts.getBlockFreq(From) *
                   Counts.getBPI()->getEdgeProbability(From, &Block);
    double Share = double(Entered.getFrequency()) /
                   double(Counts.getEntryFreq().getFrequency());
    if (F.hasProfileData() || Share >= 0.5)
      return Share;
    return Share + (Distrust * std::min(0.5 - Share, Share));
  }

  /// Returns whether any cut is worth while.
  bool weigh(double Stake, bool StartsOver) {
    bool Any = false;
    for (DomTreeNode *Here : BottomUp) {
      Node &N = nodeOf(Here);
      BasicBlock *Block = Here->getBlock();
      auto Keep = double(N.Own.Value);
      for (DomTreeNode *Child : *Here)
        Keep += nodeOf(Child).Cost;
      Bytes Call = Eager        ? Bytes{}
                   : StartsOver ? UsualCall
                                : UsualCall + UsualOverhead;
      double Cut = double(Call.Value) + (Stake * N.Share);
      N.Cut = Cut < Keep && N.Share < MaxShare && !Block->isEHPad() &&
              (!StartsOver || (Legal && Legal->canStartOverAt(*Block)));
      N.Cost = N.Cut ? Cut : Keep;
      Any |= N.Cut;
    }
    return Any;
  }

  std::optional<Region> regionAt(DomTreeNode *Here, bool StartsOver,
                                 Splits &Into) {
    BasicBlock &Entry = *Here->getBlock();
    std::variant<Region, SplitObstacle> Found =
        StartsOver ? Legal->startingOverAt(Entry) : Legal->outlinedAt(Entry);
    auto *R = std::get_if<Region>(&Found);
    if (!R) {
      Into.Obstacle = std::get<SplitObstacle>(Found);
      return std::nullopt;
    }
    const Machine &Target = Callee.machine();
    if (!Eager && bytesOf(R->call(Target), Target.Like) >= nodeOf(Here).Below)
      return std::nullopt;
    R->Share = nodeOf(Here).Share;
    return std::move(*R);
  }

  CalleeFacts &Callee;
  Function &F;
  DominatorTree Tree;
  const bool Eager;
  /// By the number of the block.
  std::vector<Node> Nodes;
  std::vector<DomTreeNode *> BottomUp;
  /// Made once a cut seems worth while.
  std::optional<Regions> Legal;
};

Splits findSplits(CalleeFacts &Callee, Frequencies &Freqs, bool Eager) {
  Splits Found;
  Function &F = Callee.function();
  if (&F.front() == &F.back() ||
      bytesOfBlocks(&F.getEntryBlock(), Callee) > MaxHead)
    return Found;
  Cutter Finder(Callee, Freqs.borrow(F), Eager);
  for (bool StartsOver : {false, true})
    for (double Stake : Stakes)
      Finder.addSplit(Stake, StartsOver, Found);
  return Found;
}

} // namespace

const Splits &splitsOf(Function &F, Analyses &Shared, bool Eager) {
  CalleeFacts &Callee = Shared.factsOf(F);
  return Callee.splits([&] { return findSplits(Callee, Shared.Freqs, Eager); });
}

Splits splitsOnDemand(Function &F, Analyses &Shared) {
  const Splits &Usual = splitsOf(F, Shared, /*Eager=*/false);
  return Usual.Candidates.empty()
             ? findSplits(Shared.factsOf(F), Shared.Freqs, /*Eager=*/true)
             : Usual;
}

Bytes bytesOfRests(const Split &How, CalleeFacts &Callee) {
  Bytes Total;
  for (const Region &R : How.Regions)
    Total += bytesOfBlocks(R.Blocks, Callee);
  return Total;
}

Bytes costOfSplitting(const Split &How, CalleeFacts &Callee) {
  if (How.StartsOver)
    return {};
  const Machine &Target = Callee.machine();
  const Frame Bare{.NeedsUnwindEntry = Callee.frame().NeedsUnwindEntry};
  Parts Added;
  Bytes Copies;
  for (const Region &R : How.Regions) {
    // A head that never comes back from a rest hands its frame over to it.
    Added += (R.Joins.empty() ? Bare : Callee.frame()).parts(Target);
    Added += R.call(Target);
    Copies += bytesOfBlocks(R.Copied, Callee);
  }
  // The link may take the function whole from a file that did not split it.
  const Function &F = Callee.function();
  int Twice = F.hasAvailableExternallyLinkage() ? 100
              : F.isWeakForLinker() ? (100 - percentVanishing(Callee)) / 2
                                    : 0;
  return bytesOf(Added, Target.Like) + Copies +
         bytesOfRests(How, Callee).percent(Twice);
}

} // namespace inlay
