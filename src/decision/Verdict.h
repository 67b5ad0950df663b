#ifndef INLAY_DECISION_VERDICT_H
#define INLAY_DECISION_VERDICT_H

#include "decision/Budget.h"
#include "decision/Choice.h"
#include "decision/Ledger.h"
#include "decision/Obstacle.h"
#include <optional>
#include <variant>
#include <vector>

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

/// How often a site runs.
struct Rate {
  /// One for the module's typical code, or with a profile, for the mean
  /// counter.
  double Weight = 1;
  /// For each call of its caller.
  double PerEntry = 1;
  /// By a profile, and not by a guess.
  bool Measured = false;

  friend bool operator==(const Rate &, const Rate &) = default;
};

/// The complete `size` or `speed` figures of one site.
struct ByteFigures {
  ByteLedger Change;
  /// The growth must stay below this.
  Bytes Allowance;
  /// For each time that the call runs.
  Cycles Saved;
  /// Not looked up under `minsize`, where it has no say.
  Rate Often;
  /// What the callee adds to the caller's stack frame.
  Bytes Stack;
  /// The allowance, before it is capped.
  Bytes Worth;
  /// What each call of the caller spends more on its frame.
  Cycles CallerFrame = {};
  bool HasLoop = false;

  Bytes surplus() const { return Allowance - Change.total(); }
  /// Ranks the ways to inline one site. At a hot one, all may reach the cap.
  Bytes gain() const { return Worth - Change.total(); }
  bool pays() const { return surplus() > Bytes{}; }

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

/// Inlining all of a callee's calls would remove it, and does not pay.
struct ForgoneRemoval {
  unsigned Calls;
  Bytes Saving;
};

/// The change in the size of the linked program was estimated.
struct ByBytes {
  /// Absent when the answer was certain before the figures were complete.
  std::optional<ByteFigures> Numbers;
  /// If present, the figures are those of this call alone.
  std::optional<ForgoneRemoval> Together = {};
};

/// The call pays, but not within a budget.
struct OverBudget {
  Excess Over;
  ByteFigures Numbers;
};

/// The callee's head was weighed as well as the whole, and does better. A "no"
/// leaves the call to be split later, and a "yes" inlines the head.
struct ByHead {
  ByteFigures Numbers;
  /// How many of a hundred calls go on into a rest.
  int RestPercent;
  /// The lines of the callee that form the head, in order, if they are known.
  std::vector<unsigned> Lines;
};

/// A line of a plan says so.
struct ByPlan {
  Choice What;
  /// Lasts as long as the pipeline.
  llvm::StringRef File{};
  unsigned Line = 0;
  /// The model's view, which had no say. A refusal has it only for a reader.
  std::optional<ByteFigures> Numbers{};
  /// Once the head has been cut.
  std::optional<ByHead> Head{};
};

/// The decision about one call site and what it rests on.
class Verdict {
public:
  using Basis = std::variant<Forced, Forbidden, ByThreshold, ByCostBenefit,
                             Deferred, ByBytes, OverBudget, ByHead, ByPlan>;

  explicit Verdict(Forced Why) : Inline(true), Why(Why) {}
  explicit Verdict(Forbidden Why) : Inline(false), Why(Why) {}
  explicit Verdict(const Deferred &Why) : Inline(false), Why(Why) {}
  explicit Verdict(const OverBudget &Why) : Inline(false), Why(Why) {}
  Verdict(bool Inline, const ByThreshold &Why) : Inline(Inline), Why(Why) {}
  Verdict(bool Inline, const ByCostBenefit &Why) : Inline(Inline), Why(Why) {}
  Verdict(bool Inline, const ByBytes &Why) : Inline(Inline), Why(Why) {}
  Verdict(bool Inline, const ByHead &Why) : Inline(Inline), Why(Why) {}
  Verdict(bool Inline, const ByPlan &Why) : Inline(Inline), Why(Why) {}

  bool shouldInline() const { return Inline; }
  /// Whether what is inlined is only the callee's head.
  bool takesHead() const {
    const auto *Order = basisAs<ByPlan>();
    return Inline &&
           (Order ? Order->What == Choice::Head : basisAs<ByHead>() != nullptr);
  }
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

  /// The same for the bases that count bytes.
  const ByteFigures *byteFigures() const {
    if (const auto *B = basisAs<ByBytes>())
      return B->Numbers ? &*B->Numbers : nullptr;
    if (const auto *B = basisAs<OverBudget>())
      return &B->Numbers;
    if (const auto *B = basisAs<ByHead>())
      return &B->Numbers;
    if (const auto *B = basisAs<ByPlan>())
      return B->Numbers ? &*B->Numbers : nullptr;
    return nullptr;
  }

private:
  const bool Inline;
  const Basis Why;
};

} // namespace inlay

#endif
