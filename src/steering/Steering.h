// Follows a plan through one module, and reports what of it did not apply.

#ifndef INLAY_STEERING_STEERING_H
#define INLAY_STEERING_STEERING_H

#include "plan/Pins.h"
#include "steering/Question.h"
#include "steering/SiteNames.h"
#include <map>

namespace inlay {

class Trial;

class Steering {
public:
  /// \p Tuning is null unless this compile is one of `inlay tune`'s.
  Steering(Options Chosen, Trial *Tuning)
      : Chosen(std::move(Chosen)), Tuning(Tuning) {}

  /// Reads the plan. Must come before all else, and later calls do nothing.
  void begin(llvm::Module &M, llvm::ThinOrFullLTOPhase Phase);

  /// That of the module's section, or else of the options.
  PolicyName policy() const { return Chosen.Policy; }
  /// Whether the plan has a choice that only the second round can follow.
  bool needsSecondRound() const { return NeedsSecondRound; }

  Verdict decide(const Question &Asked);
  /// As HeadPolicy::plan(), but only those of \p Calls take a head that the
  /// plan gives one, or if there are none, that it says nothing about.
  SplitVerdict splitOf(llvm::Function &Callee,
                       llvm::ArrayRef<llvm::CallBase *> Calls,
                       HeadPolicy &Heads);

  /// To be called just before \p Call is inlined on \p V.
  void willInline(llvm::CallBase &Call, const Verdict &V);
  /// To be called before LLVM inlines the forced calls, about which it asks no
  /// one.
  void noteForced(const llvm::Module &M);
  SiteNames &names() { return Names; }
  /// To be called after the last inliner.
  void finish(llvm::Module &M);

private:
  bool isIdle() const {
    return !Tuning && Pins.all().empty() && Entries.empty();
  }
  std::optional<ByPlan> orderFor(const plan::SiteName &Site);
  /// Notes that \p Order, for \p Call, is not followed.
  void overrule(const ByPlan &Order, llvm::CallBase &Call,
                const llvm::Twine &Why);
  void overrule(unsigned Line, Choice What, const plan::SiteName &Site,
                const llvm::Twine &Why);

  struct Tracked {
    plan::Entry From;
    bool Matched = false;
  };

  Options Chosen;
  Trial *const Tuning;
  bool Begun = false;
  bool NeedsSecondRound = false;
  SiteNames Names;
  plan::Pins Pins;
  llvm::DenseMap<plan::Id, Tracked> Entries;
  struct ForcedCall {
    std::string Caller;
    std::string Callee;
  };
  std::vector<ForcedCall> Forced;
  /// By the line of the plan.
  std::map<unsigned, std::string> Complaints;
};

} // namespace inlay

#endif
