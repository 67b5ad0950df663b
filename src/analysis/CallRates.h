// How often calls run, compared with the other code of their module.
//
// A profile tells us. Without one we guess: the inliner works from the leaves
// up, so when it decides inside `push`, it has not yet seen the loops that
// `push` is called from. We start each function that can be reached from
// outside at one call, and pass that down the call graph, times the estimated
// frequency of each site. Only the order of magnitude means anything, so rates
// are given in doublings.

#ifndef INLAY_ANALYSIS_CALLRATES_H
#define INLAY_ANALYSIS_CALLRATES_H

#include "analysis/Frequencies.h"

namespace inlay {

struct Rate {
  /// Zero for a site that runs as often as the module's typical instruction.
  double Doublings;
  bool Measured;
};

class CallRates {
public:
  /// Reads all of \p M as it stands now.
  CallRates(llvm::Module &M, Frequencies &Freqs);

  Rate rateOf(llvm::CallBase &Site) const;

private:
  Frequencies &Freqs;
  /// How often each function is entered. By a hash of the name, because
  /// functions come and go and their addresses are used again.
  llvm::DenseMap<uint64_t, double> Entries;
  double TypicalDoublings = 0;
};

} // namespace inlay

#endif
