// Limits on what many calls may do together, though each of them pays.
//
// Without these limits a tree of calls under a hot loop unfolds whole, later
// passes choke on the caller, and buffers that were never on the stack at once
// end up in one frame. Growth is counted for one run of the inliner, but a
// caller that has used up its own budget stays full for all later runs.

#ifndef INLAY_POLICY_BUDGETS_H
#define INLAY_POLICY_BUDGETS_H

#include "analysis/Recursion.h"
#include "cost/Estimate.h"
#include "llvm/ADT/DenseSet.h"

namespace inlay {

/// The attribute of a function that may grow no more.
inline constexpr llvm::StringLiteral FullMark = "inlay-full";

class Budgets {
public:
  Budgets(llvm::ArrayRef<Component> Module, const StackLimits &Stack);

  /// The first budget that inlining \p Call would exceed.
  std::optional<Excess> check(const llvm::CallBase &Call,
                              const ByteFigures &Figures) const;

  /// The same for the budgets that bind a plan too: those of the stack, and the
  /// one that ends the unrolling of a recursion.
  std::optional<Excess> checkSafety(const llvm::CallBase &Call,
                                    const ByteFigures &Figures) const;

  /// To be called just before \p Call is inlined.
  void charge(const llvm::CallBase &Call, const ByteFigures &Figures);

  /// \p Rest is new, and was part of \p Head.
  void adopt(const llvm::Function &Rest, const llvm::Function &Head) {
    if (mayRecurse(Head))
      OnCycles.insert(keyOf(Rest));
  }

  const StackLimits &stack() const { return Stack; }

private:
  struct Account {
    Bytes Growth;
    Bytes FromCycles;
    /// What has been inlined, counted again each time that it moved up.
    Bytes Rework;
    /// Whether it has taken in a function of its own cycle.
    bool HasChangedCycle = false;
  };

  struct Ring {
    /// The key of its first member.
    uint64_t Name = 0;
    /// The members that have one caller.
    int64_t Links = 0;
  };

  std::optional<Excess> checkStack(const llvm::Function &Caller,
                                   Bytes Added) const;
  std::optional<Excess> checkCycle(const llvm::CallBase &Call,
                                   const ByteFigures &Figures) const;
  Bytes graphWorkOf(const llvm::CallBase &Call) const;
  Bytes reworkOf(const llvm::CallBase &Call, const ByteFigures &Figures) const;
  bool mayRecurse(const llvm::Function &F) const {
    return OnCycles.contains(keyOf(F));
  }

  const StackLimits Stack;
  llvm::DenseSet<uint64_t> OnCycles;
  /// For the members of large cycles of direct calls.
  llvm::DenseMap<uint64_t, Ring> Rings;
  llvm::DenseMap<uint64_t, Account> Callers;
  Bytes GraphWork;
  Bytes MaxGraphWork;
  Bytes ModuleGrowth;
  Bytes MaxModuleGrowth;
};

} // namespace inlay

#endif
