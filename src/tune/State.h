// The decisions that the search stands at, and the program that they give.

#ifndef INLAY_TUNE_STATE_H
#define INLAY_TUNE_STATE_H

#include "tune/LinkModel.h"
#include "tune/Picture.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/Sequence.h"
#include <unordered_map>

namespace inlay::tune {

using SitesByCaller = llvm::MapVector<Id, std::vector<trial::Site>>;

SitesByCaller byCaller(llvm::ArrayRef<trial::Site> Sites);

struct State {
  /// \p Pictures has one for each unit.
  State(llvm::ArrayRef<Picture> Pictures, const LinkFacts *Facts);

  /// An experiment that orders each call of \p Unit to stay as it is.
  Experiment frozen(size_t Unit, Experiment::Purpose Kind) const;

  LinkModel Program;
  std::vector<SitesByCaller> Sites;
  /// The code of each unit, which stands for the time that it takes to compile.
  std::vector<int64_t> Weights;
};

/// Where the code of each function of one unit has been inlined. It describes
/// the state as that was when it was made.
class Flow {
public:
  Flow(const State &Now, size_t Unit);

  struct Reach {
    /// The function, and all that hold a copy of it, but for those that the
    /// link drops. A flip in the function changes these and no others.
    std::vector<Id> Functions;
    /// A hash of those among them that the program has.
    Id Contents = 0;
    /// How many times the program has the function's code.
    double Copies = 0;
    /// Whether the unit's object has it at all.
    bool Emitted = false;
  };
  const Reach &reachOf(Id Function);

private:
  struct Host {
    Id Name;
    double Copies;
  };

  const LinkModel &Program;
  const size_t Unit;
  llvm::DenseMap<Id, llvm::SmallVector<Host, 1>> Hosts;
  std::unordered_map<Id, Reach> Known;
};

} // namespace inlay::tune

#endif
