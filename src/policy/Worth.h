// What a cycle is worth in bytes. This is all that sets `speed` apart from
// `size`.

#ifndef INLAY_POLICY_WORTH_H
#define INLAY_POLICY_WORTH_H

#include "cost/Estimate.h"

namespace inlay {

enum class Goal { MinSize, Size, Speed };

struct Tariff {
  Goal Aim;
  /// Scales what `speed` pays. It follows `-O3` and `-inline-threshold`.
  int EagerPercent = 100;

  bool buysSpeed() const { return Aim != Goal::MinSize; }

  /// What the cycles saved by a call with \p Result are worth.
  Bytes worthOf(const Effect &Result, const Rate &Often) const;

  /// No call may add more, whatever it is worth.
  Bytes maxAllowance(bool HasProfile) const;
};

} // namespace inlay

#endif
