#ifndef INLAY_DECISION_VERDICT_H
#define INLAY_DECISION_VERDICT_H

#include "decision/Ledger.h"
#include "decision/Obstacle.h"
#include <optional>
#include <variant>

namespace inlay {

/// The complete `classic` figures of one site.
struct Figures {
  InitialLedger Initial;
  BodyLedger Body;
  ThresholdLedger Threshold;

  Points initialCost() const { return Initial.total(); }
  Points cost() const { return Initial.total() + Body.total(); }
  Points threshold() const { return Threshold.total(); }
  bool belowThreshold() const { return cost() < threshold(); }

  friend bool operator==(const Figures &, const Figures &) = default;
};

/// The complete `size` figures of one site.
struct ByteFigures {
  ByteLedger Change;
  /// The growth must stay below this.
  Bytes Allowance;
  /// For each time that the call runs.
  Cycles Saved;

  bool pays() const { return Change.total() < Allowance; }

  friend bool operator==(const ByteFigures &, const ByteFigures &) = default;
};

using UInt128 = __uint128_t;

/// What cost-benefit analysis weighs. Both saturate and never wrap.
struct CostBenefitPair {
  /// The cost of the blocks that ran in training, less a small allowance.
  const UInt128 Cost;
  /// What inlining would have saved over the whole training run.
  const UInt128 CycleSavings;
};

// The bases on which a verdict can rest, each with its own figures.

/// The source says `always_inline`.
struct Forced {};

/// Inlining would be wrong, or the source forbids it.
struct Forbidden {
  Obstacle Reason;
  bool DespiteAlwaysInline = false;
};

/// The cost was compared with a threshold.
struct ByThreshold {
  /// Absent when the answer was certain before the figures were complete.
  /// Partial figures are never handed out.
  std::optional<Figures> Numbers;
};

/// The profile says that the site is hot, and savings were set against size.
struct ByCostBenefit {
  CostBenefitPair Pair;
  Figures Numbers;
};

/// The call is cheap enough, but would keep its caller from being inlined.
struct Deferred {
  Figures Numbers;
  /// What the caller costs at the sites where it would no longer fit.
  Points OuterCost;
};

/// The change in the size of the linked program was estimated.
struct ByBytes {
  /// Absent when the answer was certain before the figures were complete.
  std::optional<ByteFigures> Numbers;
};

/// The decision about one call site and what it rests on.
class Verdict {
public:
  using Basis = std::variant<Forced, Forbidden, ByThreshold, ByCostBenefit,
                             Deferred, ByBytes>;

  explicit Verdict(Forced Why) : Inline(true), Why(Why) {}
  explicit Verdict(Forbidden Why) : Inline(false), Why(Why) {}
  explicit Verdict(const Deferred &Why) : Inline(false), Why(Why) {}
  Verdict(bool Inline, const ByThreshold &Why) : Inline(Inline), Why(Why) {}
  Verdict(bool Inline, const ByCostBenefit &Why) : Inline(Inline), Why(Why) {}
  Verdict(bool Inline, const ByBytes &Why) : Inline(Inline), Why(Why) {}

  bool shouldInline() const { return Inline; }
  const Basis &basis() const { return Why; }

  /// The basis if it is a \p B, else null.
  template <typename B> const B *basisAs() const {
    return std::get_if<B>(&Why);
  }

  /// The figures of whichever basis has them, else null.
  const Figures *figures() const {
    if (const auto *B = basisAs<ByThreshold>())
      return B->Numbers ? &*B->Numbers : nullptr;
    if (const auto *B = basisAs<ByCostBenefit>())
      return &B->Numbers;
    if (const auto *B = basisAs<Deferred>())
      return &B->Numbers;
    return nullptr;
  }

private:
  const bool Inline;
  const Basis Why;
};

} // namespace inlay

#endif
