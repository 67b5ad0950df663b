// How often call sites run.
//
// Block frequencies can cost more than all the rest of a decision, so they are
// fetched only when the answer or a reader needs them. That makes the fetch
// depend on who is looking, and later passes behave differently when they find
// frequencies in the analysis cache. So a fetch is a loan: what it put into the
// cache is taken out again before any other pass runs.

#ifndef INLAY_ANALYSIS_FREQUENCIES_H
#define INLAY_ANALYSIS_FREQUENCIES_H

#include "llvm/ADT/DenseMap.h"
#include "llvm/IR/InstrTypes.h"
#include "llvm/IR/PassManager.h"
#include <optional>

namespace llvm {
class BlockFrequencyInfo;
class ProfileSummaryInfo;
} // namespace llvm

namespace inlay {

struct Heat {
  /// The profile counts the site among the program's hottest.
  bool Hot = false;
  /// The site runs many times for each call of its caller.
  bool LocallyHot = false;
  /// By the profile, or without one, by an estimate.
  bool Cold = false;
};

/// Bounds on how often a site runs for each call of its caller.
struct HeatLimits {
  unsigned ColdBelowPercent;
  /// Absent if nobody asks what is locally hot.
  std::optional<uint64_t> LocallyHotFrom;
};

class Frequencies {
public:
  explicit Frequencies(llvm::FunctionAnalysisManager &FAM) : FAM(FAM) {}

  /// The module's profile summary analysis, if the pipeline has run it.
  llvm::ProfileSummaryInfo *summary(llvm::Function &InModule);
  bool hasProfile(llvm::Function &InModule);

  /// The heat of \p Site, if it can be had without computing frequencies.
  std::optional<Heat> peekHeat(llvm::CallBase &Site, const HeatLimits &Limits);
  Heat heat(llvm::CallBase &Site, const HeatLimits &Limits);

  llvm::BlockFrequencyInfo &borrow(llvm::Function &F);

  /// Whether a profile has counted the blocks of \p F.
  bool isMeasured(llvm::Function &F) {
    return hasProfile(F) && F.hasProfileData();
  }

  /// How often \p Block runs for each call of its function.
  double timesPerEntry(const llvm::BasicBlock &Block);

  /// Leaves the frequencies of \p F in the cache. Only for functions whose
  /// frequencies get computed no matter who is looking.
  void keep(llvm::Function &F) {
    if (!OnlyLending)
      Loans.erase(&F);
  }

  /// Set while a site is decided only for a reader's sake, so nothing is kept.
  bool OnlyLending = false;

  /// Computes and keeps the frequencies that the heat of \p Site depends on,
  /// for a site that is looked at again and again, no matter who is looking.
  void keepFor(llvm::CallBase &Site);

  void returnLoans();

private:
  /// Whether the profile count of a call is known without that of its block.
  bool countsIgnoreBlocks(llvm::Function &Caller);
  Heat heatFrom(llvm::BlockFrequencyInfo *Blocks, llvm::CallBase &Site,
                const HeatLimits &Limits);

  llvm::FunctionAnalysisManager &FAM;
  llvm::ProfileSummaryInfo *Summary = nullptr;
  /// For each function, all analyses but those that the loan brought in.
  llvm::SmallDenseMap<llvm::Function *, llvm::PreservedAnalyses, 4> Loans;
};

} // namespace inlay

#endif
