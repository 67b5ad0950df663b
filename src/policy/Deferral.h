// Leaving a cheap call alone so that its caller can still be inlined.
//
// Say `outer` calls `middle`, which calls `inner`, and each fits where it is
// called. With `inner` inside, `middle` may no longer fit into `outer`. It can
// be better to inline `middle` first, and then decide on `inner` in `outer`,
// where more is known.

#ifndef INLAY_POLICY_DEFERRAL_H
#define INLAY_POLICY_DEFERRAL_H

#include "decision/Verdict.h"
#include "llvm/IR/InstrTypes.h"

namespace inlay {

/// Only such a caller has its body at hand wherever it is called.
inline bool mayDeferIn(const llvm::Function &Caller) {
  return Caller.hasLocalLinkage() || Caller.hasLinkOnceODRLinkage();
}

struct DeferralRules {
  /// See ClassicSettings::DeferralScale.
  int Scale;
  Points LastCallBonus;
};

/// If a call in \p Caller that costs \p Cost should wait, what \p Caller costs
/// at the sites where it would no longer fit. \p Judge must give figures for
/// the sites that it accepts.
std::optional<Points>
reasonToDefer(llvm::Function &Caller, Points Cost, DeferralRules Rules,
              llvm::function_ref<Verdict(llvm::CallBase &)> Judge);

} // namespace inlay

#endif
