// What differs between two decisions about one call, and why.

#ifndef INLAY_DIFF_CHANGES_H
#define INLAY_DIFF_CHANGES_H

#include "diff/Match.h"
#include "llvm/ADT/DenseMap.h"

namespace inlay {

/// A ledger entry whose amount differs.
struct Move {
  record::Role Part;
  llvm::StringRef Account;
  llvm::StringRef Name;
  int64_t Old = 0;
  int64_t New = 0;

  int64_t size() const { return std::abs(New - Old); }
};

struct Change {
  Pair Sites;
  /// Largest first. None if the two ledgers are in different units.
  std::vector<Move> Moves;

  bool flipped() const { return Sites.Old->Result != Sites.New->Result; }
};

/// The pairs that differ: flipped ones first, and then by their largest move.
std::vector<Change> changesIn(llvm::ArrayRef<Pair> Pairs);

/// Tells a change in one sentence.
class Narrator {
public:
  explicit Narrator(const Matching &Calls);
  std::string sentence(const Change &C) const;

private:
  std::string cause(const Change &C, const Move &M) const;
  /// Names a call of the same callee that only one side has.
  std::string otherCall(const Change &C, bool Added) const;

  /// By callee.
  llvm::DenseMap<llvm::StringRef, record::Sites> AddedCalls, RemovedCalls;
};

} // namespace inlay

#endif
