#include "analysis/Frequencies.h"
#include "llvm/Analysis/BlockFrequencyInfo.h"
#include "llvm/Analysis/BranchProbabilityInfo.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Analysis/PostDominators.h"
#include "llvm/Analysis/ProfileSummaryInfo.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace inlay {
namespace {

template <typename... Analyses>
PreservedAnalyses allButTheUncached(Function &F, FunctionAnalysisManager &FAM) {
  PreservedAnalyses Preserved = PreservedAnalyses::all();
  ((FAM.getCachedResult<Analyses>(F) ? void()
                                     : void(Preserved.abandon<Analyses>())),
   ...);
  return Preserved;
}

/// \p Blocks may be null if the site runs as often as its caller, or if the
/// count does not depend on its block.
std::optional<uint64_t> profileCount(CallBase &Site, BlockFrequencyInfo *Blocks,
                                     ProfileSummaryInfo &Summary) {
  if (Blocks || Summary.hasSampleProfile())
    return Summary.getProfileCount(Site, Blocks);
  if (auto Entries = Site.getCaller()->getEntryCount())
    return Entries->getCount();
  return std::nullopt;
}

} // namespace

ProfileSummaryInfo *Frequencies::summary(Function &InModule) {
  if (!Summary)
    Summary =
        FAM.getResult<ModuleAnalysisManagerFunctionProxy>(InModule)
            .getCachedResult<ProfileSummaryAnalysis>(*InModule.getParent());
  return Summary;
}

bool Frequencies::hasProfile(Function &InModule) {
  return summary(InModule) && Summary->hasProfileSummary();
}

bool Frequencies::countsIgnoreBlocks(Function &Caller) {
  if (!hasProfile(Caller))
    return false;
  auto Entries = Caller.getEntryCount();
  return Summary->hasSampleProfile() || !Entries || Entries->getCount() == 0;
}

Heat Frequencies::heatFrom(BlockFrequencyInfo *Blocks, CallBase &Site,
                           const HeatLimits &Limits) {
  Function &Caller = *Site.getCaller();
  // Without frequencies, any equal pair stands for "once for each call".
  BlockFrequency Entry = Blocks ? Blocks->getEntryFreq() : BlockFrequency(100);
  BlockFrequency Here = Blocks ? Blocks->getBlockFreq(Site.getParent()) : Entry;

  Heat Result;
  if (Limits.LocallyHotFrom) {
    std::optional<BlockFrequency> Often = Entry.mul(*Limits.LocallyHotFrom);
    Result.LocallyHot = Often && Here >= *Often;
  }
  if (!hasProfile(Caller)) {
    Result.Cold =
        Here <
        Entry * BranchProbability(std::min(Limits.ColdBelowPercent, 100U), 100);
  } else if (std::optional<uint64_t> Count =
                 profileCount(Site, Blocks, *Summary)) {
    Result.Hot = Summary->isHotCount(*Count);
    Result.Cold = Summary->isColdCount(*Count);
  } else {
    // The caller was sampled, and this call never was.
    Result.Cold = Summary->hasSampleProfile() && Caller.hasProfileData();
  }
  return Result;
}

std::optional<Heat> Frequencies::peekHeat(CallBase &Site,
                                          const HeatLimits &Limits) {
  Function &Caller = *Site.getCaller();
  if (Site.getParent()->isEntryBlock())
    return heatFrom(nullptr, Site, Limits);
  if (auto *Blocks = FAM.getCachedResult<BlockFrequencyAnalysis>(Caller))
    return heatFrom(Blocks, Site, Limits);
  if (!Limits.LocallyHotFrom && countsIgnoreBlocks(Caller))
    return heatFrom(nullptr, Site, Limits);
  return std::nullopt;
}

Heat Frequencies::heat(CallBase &Site, const HeatLimits &Limits) {
  if (std::optional<Heat> Cheap = peekHeat(Site, Limits))
    return *Cheap;
  return heatFrom(&borrow(*Site.getCaller()), Site, Limits);
}

BlockFrequencyInfo &Frequencies::borrow(Function &F) {
  if (auto *Cached = FAM.getCachedResult<BlockFrequencyAnalysis>(F))
    return *Cached;
  Loans.try_emplace(
      &F, allButTheUncached<BlockFrequencyAnalysis, BranchProbabilityAnalysis,
                            LoopAnalysis, PostDominatorTreeAnalysis,
                            DominatorTreeAnalysis>(F, FAM));
  return FAM.getResult<BlockFrequencyAnalysis>(F);
}

double Frequencies::timesPerEntry(const BasicBlock &Block) {
  if (Block.isEntryBlock())
    return 1;
  BlockFrequencyInfo &Blocks =
      borrow(const_cast<Function &>(*Block.getParent()));
  return double(Blocks.getBlockFreq(&Block).getFrequency()) /
         double(Blocks.getEntryFreq().getFrequency());
}

void Frequencies::keepFor(CallBase &Site) {
  Function &Caller = *Site.getCaller();
  if (Site.getParent()->isEntryBlock() || countsIgnoreBlocks(Caller))
    return;
  borrow(Caller);
  keep(Caller);
}

void Frequencies::returnLoans() {
  for (auto &[F, Preserved] : Loans)
    FAM.invalidate(*F, Preserved);
  Loans.clear();
}

} // namespace inlay
