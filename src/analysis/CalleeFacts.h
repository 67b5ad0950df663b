#ifndef INLAY_ANALYSIS_CALLEEFACTS_H
#define INLAY_ANALYSIS_CALLEEFACTS_H

#include "analysis/Arguments.h"
#include "analysis/Frame.h"
#include "analysis/Hazards.h"
#include "analysis/Outcome.h"
#include "analysis/Split.h"
#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/IR/PassManager.h"

namespace llvm {
class TargetTransformInfo;
} // namespace llvm

namespace inlay {

/// What all sites of one callee share. Each fact is worked out on first use.
class CalleeFacts {
public:
  CalleeFacts(llvm::Function &Callee, llvm::FunctionAnalysisManager &FAM);

  llvm::Function &function() const { return *Callee; }
  const llvm::DataLayout &layout() const { return *DL; }
  const llvm::TargetTransformInfo &target() const { return *TTI; }

  /// Whether \p I exists only to feed `llvm.assume`.
  bool isEphemeral(const llvm::Instruction &I) const {
    return !Ephemeral.empty() && Ephemeral.contains(&I);
  }

  const Survey &survey();
  unsigned instructions();
  unsigned outermostLoops();
  bool isLoopHeader(const llvm::BasicBlock &Block) {
    return outermostLoops() && Headers.contains(&Block);
  }
  const Machine &machine();
  const Frame &frame();
  /// Of the function as it stands on its own, with its frame.
  const Parts &parts();
  /// It takes prices to \p Find these, so they are only kept here.
  const Splits &splits(llvm::function_ref<Splits()> Find) {
    return Cuts ? *Cuts : Cuts.emplace(Find());
  }

  /// The outcome of an earlier walk with arguments that revealed the same. It
  /// may have stopped early. The pointer lasts until the next remember().
  const Outcome *recall(llvm::ArrayRef<Known> Args) const;
  void remember(const Arguments &Args, const Outcome &Result);

private:
  struct Memory {
    Arguments Args;
    Outcome Result;
  };

  llvm::Function *Callee;
  const llvm::DataLayout *DL;
  const llvm::TargetTransformInfo *TTI;
  llvm::SmallPtrSet<const llvm::Value *, 2> Ephemeral;
  std::optional<Survey> Surveyed;
  std::optional<unsigned> Instructions;
  std::optional<unsigned> Loops;
  llvm::SmallPtrSet<const llvm::BasicBlock *, 2> Headers;
  std::optional<Machine> Target;
  std::optional<Frame> Framed;
  std::unique_ptr<Parts> Counted;
  std::optional<Splits> Cuts;
  llvm::SmallVector<Memory, 1> Memories;
  unsigned Replacements = 0;
};

/// Keeps CalleeFacts for as long as a function is unchanged.
class CalleeFactsAnalysis
    : public llvm::AnalysisInfoMixin<CalleeFactsAnalysis> {
public:
  using Result = CalleeFacts;
  static Result run(llvm::Function &F, llvm::FunctionAnalysisManager &FAM) {
    return {F, FAM};
  }

  /// LLVM's inliner invalidates a caller only after the last of its calls, so
  /// this must follow each single inlining into \p F.
  static void forget(llvm::Function &F, llvm::FunctionAnalysisManager &FAM);

private:
  friend llvm::AnalysisInfoMixin<CalleeFactsAnalysis>;
  static llvm::AnalysisKey Key;
};

} // namespace inlay

#endif
