// The plan on disk. A tuning replaces the sections of its own files, and leaves
// the pins and all other sections as they stood.

#ifndef INLAY_TUNE_PLANKEEPER_H
#define INLAY_TUNE_PLANKEEPER_H

#include "tune/Picture.h"
#include "tune/Project.h"

namespace inlay::tune {

class PlanKeeper {
public:
  /// Writes a plan without decisions if there is none.
  static llvm::Expected<PlanKeeper> open(llvm::StringRef Path);

  /// As it was when it was opened.
  const plan::Plan &earlier() const { return Earlier; }
  const plan::Plan &current() const { return Current; }

  /// What the earlier plan orders in \p U, by scope. Nothing where it has
  /// another policy.
  llvm::DenseMap<Id, std::vector<trial::Order>>
  earlierOrders(const Unit &U) const;

  /// \p Pictures has one for each of \p Units.
  llvm::Error save(llvm::ArrayRef<Unit> Units, llvm::ArrayRef<Picture> Pictures,
                   std::optional<PolicyName> Policy);

private:
  std::string Path;
  plan::Plan Earlier;
  plan::Plan Current;
};

/// What the sections of \p Seen order, by scope.
llvm::DenseMap<Id, std::vector<trial::Order>> ordersOf(const Unit &U,
                                                       const Picture &Seen);

} // namespace inlay::tune

#endif
