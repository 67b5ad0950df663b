// Whether a call may be inlined at all. LLVM's inliner takes any "yes" on
// trust, so every policy has to pass both halves: the attributes before the
// walk, and the outcome after it.

#ifndef INLAY_ANALYSIS_LEGALITY_H
#define INLAY_ANALYSIS_LEGALITY_H

#include "analysis/CalleeFacts.h"
#include "decision/Verdict.h"
#include "llvm/ADT/DenseMap.h"

namespace inlay {

/// LLVM's attribute rules, with their answers remembered.
class AttributeRules {
public:
  explicit AttributeRules(llvm::FunctionAnalysisManager &FAM) : FAM(FAM) {}

  /// Forced, Forbidden, or nothing if the attributes leave the call open.
  using Ruling = std::variant<std::monostate, Forced, Forbidden>;
  Ruling check(llvm::CallBase &Call);

private:
  /// A function's attributes, less those that no rule reads.
  struct Signature {
    llvm::AttributeSet All;
    /// The string attributes, among which are those that describe the target.
    llvm::AttributeSet Strings;
  };

  Signature signatureOf(const llvm::Function &F);
  Ruling askLLVM(llvm::CallBase &Call);

  llvm::FunctionAnalysisManager &FAM;
  llvm::DenseMap<llvm::AttributeSet, Signature> Signatures;
  /// By the signatures of caller and callee.
  llvm::DenseMap<std::pair<llvm::AttributeSet, llvm::AttributeSet>, Ruling>
      Rulings;
};

/// How many bytes a callee may add to the caller's frame.
struct StackLimits {
  /// If absent, the caller's `-finline-max-stacksize` applies.
  std::optional<uint64_t> AnyCaller;
  uint64_t RecursiveCaller = 1024;
};

std::optional<uint64_t> stackLimitOf(const llvm::Function &Caller,
                                     const StackLimits &Limits);

/// Whether inlining \p Call lets \p Callee be deleted.
bool isLastCall(const llvm::CallBase &Call, const llvm::Function &Callee);

/// What forbids inlining at \p Call, given the complete outcome of its walk.
std::optional<Obstacle> obstacleAt(const llvm::CallBase &Call,
                                   const llvm::Function &Callee,
                                   const Outcome &Result,
                                   const StackLimits &Limits);

/// False if obstacleAt() is sure to find nothing, whichever blocks are live.
bool mayMeetObstacle(const llvm::CallBase &Call, const Survey &Callee,
                     const StackLimits &Limits);

} // namespace inlay

#endif
