// Which split of a function pays, and which of its sites take the head.
//
// A site takes the head if that pays, and pays better than the whole. A
// function is split if what those sites gain together is more than the split
// costs.

#ifndef INLAY_POLICY_HEADPOLICY_H
#define INLAY_POLICY_HEADPOLICY_H

#include "policy/BytePolicy.h"

namespace inlay {

struct HeadSite {
  llvm::CallBase *Call;
  ByHead Why;
  /// The line of a plan that wants the head here, if one does.
  std::optional<ByPlan> Order{};

  Verdict verdict() const {
    return Order ? Verdict(true, ByPlan{Choice::Head, Order->File, Order->Line,
                                        Why.Numbers, Why})
                 : Verdict(true, Why);
  }
};

struct SplitPlan {
  Split How;
  llvm::SmallVector<HeadSite, 0> Sites;
  /// What the sites would pay beyond what they have to.
  Bytes Gain;
  /// Less the function itself, if no call of it is left.
  Bytes Cost;
  /// The code that no site has to copy.
  Bytes Rests;

  bool pays() const {
    return Gain > Cost || (!Sites.empty() && Sites.front().Order);
  }
};

/// Nothing, the best split whether or not it pays, or why there is none.
using SplitVerdict = std::variant<std::monostate, SplitPlan, SplitObstacle>;

/// The lines of \p F that stay in its head, in order, if they are known.
std::vector<unsigned> linesOfHead(const llvm::Function &F, const Split &How);

class HeadPolicy {
public:
  HeadPolicy(Analyses &Shared, const Appraiser &Values, const Budgets &Limits,
             BytePolicy &Whole, Splitting Mode)
      : Shared(Shared), Values(Values), Limits(Limits), Whole(Whole),
        Forced(Mode == Splitting::Forced) {}

  /// The head that would do better at \p Call than the whole callee, which has
  /// been accepted with \p Figures.
  std::optional<ByHead> betterHead(llvm::CallBase &Call,
                                   const ByteFigures &Figures);

  /// \p Calls are those calls of \p Callee that may take a head.
  SplitVerdict plan(llvm::Function &Callee,
                    llvm::ArrayRef<llvm::CallBase *> Calls);

  /// The best split for \p Calls that a plan gives the head, whatever it costs.
  SplitVerdict planOnDemand(llvm::Function &Callee,
                            llvm::ArrayRef<llvm::CallBase *> Calls);

  /// A split for the sake of calls in other files, which ThinLTO will see.
  std::optional<SplitPlan> planForOtherFiles(llvm::Function &Callee);

  bool mayTakeHead(llvm::CallBase &Call);
  /// Whatever the split itself would cost.
  bool someHeadPays(llvm::CallBase &Call);

private:
  std::optional<ByHead> headAt(llvm::CallBase &Call, const Split &How);

  Analyses &Shared;
  const Appraiser &Values;
  const Budgets &Limits;
  BytePolicy &Whole;
  const bool Forced;
};

} // namespace inlay

#endif
