// The library's front door: from a call site to its verdict, under any policy.

#ifndef INLAY_POLICY_POLICIES_H
#define INLAY_POLICY_POLICIES_H

#include "policy/ClassicPolicy.h"
#include "policy/SizePolicy.h"

namespace inlay {

/// Which policy decides about the calls in \p Caller. Never `auto`, which goes
/// by attributes because link-time pipelines have no size level.
PolicyName policyFor(const llvm::Function &Caller, PolicyName Chosen);

/// Decides for one module, on one thread.
class Policies {
public:
  Policies(Analyses &Shared, PolicyName Chosen, const ClassicSettings &Settings)
      : Chosen(Chosen), Classic(Shared, Settings),
        Size(Shared, Settings.Stack, Chosen) {}

  PolicyName chosen() const { return Chosen; }
  ClassicPolicy &classic() { return Classic; }

  Verdict decide(llvm::CallBase &Call, Detail Wanted = Detail::Decision);

private:
  const PolicyName Chosen;
  ClassicPolicy Classic;
  SizePolicy Size;
};

} // namespace inlay

#endif
