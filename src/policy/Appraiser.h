#ifndef INLAY_POLICY_APPRAISER_H
#define INLAY_POLICY_APPRAISER_H

#include "analysis/CallRates.h"
#include "decision/Options.h"
#include "policy/ClassicSettings.h"
#include "policy/Worth.h"

namespace inlay {

/// Which policy decides about the calls in \p Caller. Never `auto`, which goes
/// by attributes because link-time pipelines have no size level.
PolicyName policyFor(const llvm::Function &Caller, PolicyName Chosen);

/// How the policies that weigh bytes are to work on one module.
struct ByteSettings {
  Splitting Partial = Splitting::On;
  /// Whether Inlay will see this code again, with the rest of the program.
  bool BeforeLink = false;
};

/// Says what the effect of inlining is worth at a site, whole or in part.
class Appraiser {
public:
  Appraiser(llvm::ArrayRef<Component> Module, Frequencies &Freqs,
            PolicyName Chosen, const ClassicSettings &Settings,
            bool BeforeLink);

  Tariff tariffIn(const llvm::Function &Caller) const;
  Tariff tariffAt(const llvm::CallBase &Call) const;
  ByteFigures figuresAt(llvm::CallBase &Call, const Effect &Result) const;

  /// What is gained if this module no longer needs \p Callee.
  Bytes removalOf(CalleeFacts &Callee) const;

  /// \p Rest is new, and runs \p Share times for each call of \p Head.
  void adopt(const llvm::Function &Rest, const llvm::Function &Head,
             double Share);

private:
  const PolicyName Chosen;
  const int EagerPercent;
  const bool BeforeLink;
  /// Absent if no caller buys speed.
  std::optional<CallRates> Rates;
};

} // namespace inlay

#endif
