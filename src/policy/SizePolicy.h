// The `size` policy: inline where the linked program gets smaller.
//
// A call is inlined if that pays by itself, or if inlining every call of its
// callee pays once the callee is gone:
//
//     static int clamp(int x) { return x < 0 ? 0 : x > 255 ? 255 : x; }
//
// Each copy of `clamp` is 12 bytes longer than a call, and the function takes
// 50 with its unwind entry. So it is inlined if it has up to four calls, and
// otherwise at none of them. Under `optsize` a call may also add a few bytes
// for each cycle that it saves, the more the more often it runs.

#ifndef INLAY_POLICY_SIZEPOLICY_H
#define INLAY_POLICY_SIZEPOLICY_H

#include "analysis/CallRates.h"
#include "cost/Estimate.h"
#include "decision/Options.h"
#include "policy/ClassicSettings.h"

namespace inlay {

class SizePolicy {
public:
  /// \p Chosen tells which of a callee's other sites are ours to decide too.
  SizePolicy(Analyses &Shared, const StackLimits &Stack, PolicyName Chosen)
      : Shared(Shared), Stack(Stack), Chosen(Chosen) {}

  Verdict decide(llvm::CallBase &Call, Detail Wanted = Detail::Decision);

private:
  using Sites = llvm::SmallVector<llvm::CallBase *, 4>;

  /// What else has to be inlined for the callee to go. Absent if it must stay.
  std::optional<Sites> otherSites(llvm::CallBase &Call);
  Bytes allowanceAt(llvm::CallBase &Call, Cycles Saved);
  /// For a call that does not pay \p Alone.
  Verdict decideTogether(const ByteFigures &Alone, const Sites &Others,
                         Bytes Removal, Detail Wanted);

  Analyses &Shared;
  const StackLimits Stack;
  const PolicyName Chosen;
  std::optional<CallRates> Rates;
};

} // namespace inlay

#endif
