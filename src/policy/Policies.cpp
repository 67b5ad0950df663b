#include "policy/Policies.h"

using namespace llvm;

namespace inlay {

PolicyName policyFor(const Function &Caller, PolicyName Chosen) {
  if (Chosen != PolicyName::Auto)
    return Chosen;
  return Caller.hasOptSize() ? PolicyName::Size : PolicyName::Classic;
}

Verdict Policies::decide(CallBase &Call, Detail Wanted) {
  if (policyFor(*Call.getFunction(), Chosen) == PolicyName::Size)
    return Size.decide(Call, Wanted);
  return Classic.decide(Call, Wanted);
}

} // namespace inlay
