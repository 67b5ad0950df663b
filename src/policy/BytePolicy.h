// The `size` and `speed` policies: inline where the growth of the linked
// program is less than the saved cycles are worth. At -Oz they are worth
// nothing.
//
// A call is inlined if that pays by itself, or if inlining every call of its
// callee pays once the callee is gone:
//
//     static int clamp(int x) { return x < 0 ? 0 : x > 255 ? 255 : x; }
//
// Say that each copy of `clamp` is 12 bytes longer than a call, and the
// function takes 50 with its unwind entry. Then it is inlined everywhere if it
// has up to four calls, and otherwise only where 12 bytes buy enough speed.

#ifndef INLAY_POLICY_BYTEPOLICY_H
#define INLAY_POLICY_BYTEPOLICY_H

#include "policy/Appraiser.h"
#include "policy/Budgets.h"

namespace inlay {

class BytePolicy {
public:
  BytePolicy(Analyses &Shared, const Appraiser &Values, const Budgets &Limits)
      : Shared(Shared), Values(Values), Limits(Limits) {}

  Verdict decide(llvm::CallBase &Call, Detail Wanted = Detail::Decision);

private:
  using Sites = llvm::SmallVector<llvm::CallBase *, 4>;

  /// What else has to be inlined for the callee to go. Absent if it must stay.
  std::optional<Sites> otherSites(llvm::CallBase &Call);
  /// For a call that does not pay \p Alone. Absent if the others use up what
  /// the removal saves. Reading on for a total would take quadratic time.
  std::optional<ByteFigures> addOtherSites(const ByteFigures &Alone,
                                           const Sites &Others, Bytes Removal);
  std::optional<Excess> spoilsFastPath(llvm::CallBase &Call,
                                       const ByteFigures &Alone);

  Analyses &Shared;
  const Appraiser &Values;
  const Budgets &Limits;
};

} // namespace inlay

#endif
