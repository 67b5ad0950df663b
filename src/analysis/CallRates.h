// How often calls run, compared with the other code of their module.
//
// A profile tells us. Without one we guess: the inliner works from the leaves
// up, so when it decides inside `push`, it has not yet seen the loops that
// `push` is called from. We start each function that can be reached from
// outside at one call, and pass that down the call graph, times the estimated
// frequency of each site. Such guesses overstate the real differences by far,
// so each counts for only a part of its doublings.

#ifndef INLAY_ANALYSIS_CALLRATES_H
#define INLAY_ANALYSIS_CALLRATES_H

#include "analysis/Frequencies.h"
#include "analysis/Recursion.h"
#include "decision/Verdict.h"

namespace inlay {

class CallRates {
public:
  CallRates(llvm::ArrayRef<Component> Module, Frequencies &Freqs);

  Rate rateOf(llvm::CallBase &Site) const;

  /// \p Rest is new, and runs \p Share times for each call of \p Head.
  void adopt(const llvm::Function &Rest, const llvm::Function &Head,
             double Share) {
    double Times = entriesOf(Head) * Share;
    Entries[keyOf(Rest)] = Times;
  }

private:
  double entriesOf(const llvm::Function &F) const {
    auto Found = Entries.find(keyOf(F));
    return Found == Entries.end() ? 1 : Found->second;
  }

  Frequencies &Freqs;
  /// How often each function is entered, by its key.
  llvm::DenseMap<uint64_t, double> Entries;
  double TypicalDoublings = 0;
  /// The mean of the profile's counters, over the whole program.
  double UsualCount = 1;
};

} // namespace inlay

#endif
