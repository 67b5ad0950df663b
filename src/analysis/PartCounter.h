#ifndef INLAY_ANALYSIS_PARTCOUNTER_H
#define INLAY_ANALYSIS_PARTCOUNTER_H

#include "analysis/Known.h"
#include "analysis/Parts.h"
#include "llvm/IR/Instructions.h"

namespace llvm {
class TargetTransformInfo;
} // namespace llvm

namespace inlay {

/// Whether the backend will emit a call instruction for \p Call.
bool isRealCall(const llvm::CallBase &Call);

/// Whether \p Call can become a jump.
bool isTailCall(const llvm::CallBase &Call);

/// Whether no call can have run in its function before \p Call.
bool isFirstCall(const llvm::CallBase &Call);

/// The instructions that a piece of inline assembly assembles to.
unsigned countAsmStatements(llvm::StringRef Text);

/// Breaks single instructions down into parts.
class PartCounter {
public:
  /// \p InlinedAt is the call that the instructions will replace, or null if
  /// they stay in their own function.
  PartCounter(const Machine &Target, const llvm::TargetTransformInfo &TTI,
              const KnownValues &Values, const llvm::CallBase *InlinedAt);

  /// For an instruction that needs code. A switch has more parts, by its shape.
  void count(llvm::Instruction &I, Parts &Into) const;

  void countPhiInput(llvm::Value *Input, Parts &Into) const;

private:
  void countOperation(llvm::Instruction &I, Parts &Into) const;
  void countCall(llvm::CallBase &Call, Parts &Into) const;
  void countRealCall(llvm::CallBase &Call, Parts &Into) const;
  void countAddress(llvm::Value *Pointer, Parts &Into) const;
  /// Returns false if \p V is in a register already.
  bool countOperand(llvm::Value *V, Parts &Into) const;

  /// What will stand in place of \p V.
  llvm::Value *resolve(llvm::Value *V) const;

  const Machine &Target;
  const llvm::TargetTransformInfo &TTI;
  const KnownValues &Values;
  const llvm::CallBase *InlinedAt;
  const bool EndsFunction;
  const bool StartsFunction;
};

} // namespace inlay

#endif
