// One compile of `inlay tune`, from inside the compiler.
//
// Every call has an order, so that a flip changes nothing but what it is
// inlined into, and the policy cannot react to it elsewhere. That also makes it
// safe to leave all other functions unoptimised.

#ifndef INLAY_TRIAL_TRIAL_H
#define INLAY_TRIAL_TRIAL_H

#include "steering/Question.h"
#include "trial/Survey.h"
#include "llvm/ADT/MapVector.h"
#include <set>

namespace inlay {

class Trial {
public:
  explicit Trial(std::string OrdersPath) : OrdersPath(std::move(OrdersPath)) {}

  void begin(llvm::Module &M, const plan::Scope &Run);

  /// Whether \p F is to be optimised. Before the inliner, all are.
  bool covers(const llvm::Function &F) const;

  Verdict decide(const Question &Asked, const plan::SiteName &Name);
  /// For a call that something else has decided. \p PinLine may be zero.
  void noteFixed(const plan::SiteName &Name, bool Inlined, unsigned PinLine);

  /// Writes the survey, and drops the functions that need no machine code.
  /// Returns whether there were any.
  bool finish(llvm::Module &M);

private:
  struct Answers {
    unsigned Yes = 0;
    unsigned No = 0;
  };
  struct Tally {
    trial::Site Site{};
    Answers First{};
    Answers Second{};
    std::optional<Choice> Ordered{};
    std::optional<trial::Dissent> Dissent{};
  };

  Tally &tallyOf(const plan::SiteName &Name);
  std::optional<Choice> orderFor(const plan::SiteName &Name) const;
  static void settle(Tally &T);

  const std::string OrdersPath;
  plan::Scope Run;
  trial::Id Scope = 0;
  bool Audit = false;
  bool ListsAll = false;
  llvm::DenseMap<trial::Id, Choice> Orders;
  llvm::DenseSet<trial::Id> Slice;
  llvm::DenseSet<trial::Id> Measured;
  llvm::MapVector<trial::Id, Tally> Tallies;
  std::set<unsigned> PinsMet;
};

} // namespace inlay

#endif
