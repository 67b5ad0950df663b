// The library's front door: from a call site to its verdict, under any policy.

#ifndef INLAY_POLICY_POLICIES_H
#define INLAY_POLICY_POLICIES_H

#include "policy/ClassicPolicy.h"
#include "policy/HeadPolicy.h"

namespace inlay {

/// The policies that weigh bytes, with what they know of one module.
struct Scales {
  Scales(llvm::ArrayRef<Component> Module, Analyses &Shared, PolicyName Chosen,
         const ClassicSettings &Settings, ByteSettings Own)
      : Values(Module, Shared.Freqs, Chosen, Settings, Own.BeforeLink),
        Limits(Module, Settings.Stack), Whole(Shared, Values, Limits),
        Heads(Shared, Values, Limits, Whole, Own.Partial) {}

  Appraiser Values;
  Budgets Limits;
  BytePolicy Whole;
  HeadPolicy Heads;
};

/// Decides for one module, on one thread.
class Policies {
public:
  Policies(Analyses &Shared, PolicyName Chosen, const ClassicSettings &Settings,
           ByteSettings Own = {})
      : Shared(Shared), Chosen(Chosen), Settings(Settings), Own(Own),
        Classic(Shared, Settings) {}

  PolicyName chosen() const { return Chosen; }
  ClassicPolicy &classic() { return Classic; }

  /// Whether to inline the whole callee.
  Verdict decide(llvm::CallBase &Call, Detail Wanted = Detail::Decision);

  /// The same, but "no" if a later split would do better.
  Verdict decideBeforeSplitting(llvm::CallBase &Call, Detail Wanted);

  /// The answer \p Inline, as \p Order wants it, unless the source or a safety
  /// budget rules that out.
  Verdict follow(llvm::CallBase &Call, bool Inline, ByPlan Order,
                 Detail Wanted);

  /// Whether \p Call would take a head, if its callee were split.
  bool someHeadPays(llvm::CallBase &Call) {
    return Chosen != PolicyName::Classic && Own.Partial != Splitting::Off &&
           scales(*Call.getModule()).Heads.someHeadPays(Call);
  }

  /// To be called just before the inliner acts on \p V.
  void willInline(llvm::CallBase &Call, const Verdict &V);

  /// Made on first use, once the passes before the inliner have run.
  Scales &scales(llvm::Module &M);

private:
  Analyses &Shared;
  const PolicyName Chosen;
  const ClassicSettings Settings;
  const ByteSettings Own;
  ClassicPolicy Classic;
  std::optional<Scales> Weighing;
};

} // namespace inlay

#endif
