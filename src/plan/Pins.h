// Matches pins, which have names from the source, with symbols.

#ifndef INLAY_PLAN_PINS_H
#define INLAY_PLAN_PINS_H

#include "plan/Plan.h"
#include "llvm/ADT/StringMap.h"

namespace inlay::plan {

class Pins {
public:
  explicit Pins(std::vector<Pin> All = {});

  llvm::ArrayRef<Pin> all() const { return All; }

  /// The pin that rules \p Site, or null. One that names the caller wins over
  /// one that does not, and then the later one.
  const Pin *find(const SiteName &Site);

private:
  /// The pins whose callee, or caller, a symbol is.
  struct Roles {
    llvm::SmallVector<unsigned, 1> AsCallee;
    llvm::SmallVector<unsigned, 1> AsCaller;
  };
  const Roles &rolesOf(llvm::StringRef Symbol);

  std::vector<Pin> All;
  /// The last identifier of each pin's callee, and then of its caller.
  std::vector<std::string> Words;
  llvm::StringMap<Roles> Known;
};

} // namespace inlay::plan

#endif
