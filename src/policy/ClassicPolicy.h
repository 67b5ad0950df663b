#ifndef INLAY_POLICY_CLASSICPOLICY_H
#define INLAY_POLICY_CLASSICPOLICY_H

#include "analysis/Analyses.h"
#include "policy/ClassicSite.h"

namespace inlay {

/// Decides as LLVM 22 does when it computes the full cost.
class ClassicPolicy {
public:
  ClassicPolicy(Analyses &Shared, const ClassicSettings &Settings)
      : Shared(Shared), Settings(Settings) {}

  /// \p Watch, if given, sees each instruction that the analysis reads.
  Verdict decide(llvm::CallBase &Call, Detail Wanted = Detail::Decision,
                 Observer Watch = nullptr);

  /// The cost of inlining \p Call, whatever the thresholds and attributes say.
  /// Absent if the callee has no body, or one that cannot be inlined here.
  std::optional<Points> estimateCost(llvm::CallBase &Call);

  const ClassicSettings &settings() const { return Settings; }

private:
  /// The verdict on \p Call alone, without regard to its caller's callers.
  Verdict judge(llvm::CallBase &Call, Detail Wanted, Observer Watch);

  Analyses &Shared;
  const ClassicSettings Settings;
};

} // namespace inlay

#endif
