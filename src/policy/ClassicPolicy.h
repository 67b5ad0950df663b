#ifndef INLAY_POLICY_CLASSICPOLICY_H
#define INLAY_POLICY_CLASSICPOLICY_H

#include "policy/ClassicSite.h"

namespace inlay {

/// Decides as LLVM 22 does when it computes the full cost. One object serves
/// one module on one thread. CalleeFactsAnalysis must be registered with the
/// analysis manager.
class ClassicPolicy {
public:
  ClassicPolicy(llvm::FunctionAnalysisManager &FAM,
                const ClassicSettings &Settings)
      : FAM(FAM), Settings(Settings), Attributes(FAM), Freqs(FAM) {}

  /// \p Watch, if given, sees each instruction that the analysis reads.
  Verdict decide(llvm::CallBase &Call, Detail Wanted = Detail::Decision,
                 Observer Watch = nullptr);

  /// The cost of inlining \p Call, whatever the thresholds and attributes say.
  /// Absent if the callee has no body, or one that cannot be inlined here.
  std::optional<Points> estimateCost(llvm::CallBase &Call);

  /// To be called just before the inliner acts on \p Call.
  void willInline(llvm::CallBase &Call);

  /// To be called before any other pass runs.
  void finishPass() { Freqs.returnLoans(); }

private:
  /// The verdict on \p Call alone, without regard to its caller's callers.
  Verdict judge(llvm::CallBase &Call, Detail Wanted, Observer Watch);

  llvm::FunctionAnalysisManager &FAM;
  const ClassicSettings Settings;
  AttributeRules Attributes;
  Frequencies Freqs;
};

} // namespace inlay

#endif
