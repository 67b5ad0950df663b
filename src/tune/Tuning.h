// One tuning of files that have been parsed: from the starting points to the
// rebuilt program.

#ifndef INLAY_TUNE_TUNING_H
#define INLAY_TUNE_TUNING_H

#include "tune/Memory.h"
#include "tune/Progress.h"
#include "tune/Rebuild.h"
#include "tune/Search.h"
#include "tune/Tune.h"

namespace inlay::tune {

struct Summary {
  Measured Stock{};
  Measured Untuned{};
  /// Absent if time ran out before the plan was rebuilt.
  std::optional<Measured> Tuned{};
  unsigned Rounds = 0;
};

class Tuning {
public:
  Tuning(const TuneRequest &Request, llvm::ArrayRef<Source> Sources,
         const Binary *Program, Workshop &Shop, PlanKeeper &Plan,
         Progress &Shown);

  /// Builds with stock's decisions and with Inlay's. Returns the sources that
  /// fail, with what they printed. Nothing else may be called if there are any.
  llvm::Expected<std::map<const Source *, std::string>> compileStarts();

  llvm::Expected<Summary> run();

  bool linkDropsUnused() const {
    return Links.facts() && Links.facts()->DropsUnused;
  }
  /// Those that met no call in any file.
  std::vector<plan::Pin> idlePins() const;

private:
  llvm::Error measureStarts();
  llvm::Error search();
  llvm::Error searchInRounds(Search &Seeker);
  llvm::Error audit(Search &Seeker);
  llvm::Error keepIfBetter(const Search &Seeker);
  llvm::Error keepBetterStart();
  llvm::Error confirm();

  int64_t modelBytes(llvm::ArrayRef<Picture> Pictures) const;
  /// What compiling all units takes, from bitcode or \p FromSource.
  double secondsToBuild(bool FromSource) const;
  bool stockIsBetter() const { return Sizes.Stock.Bytes < Sizes.Untuned.Bytes; }

  const TuneRequest &Request;
  Workshop &Shop;
  PlanKeeper &Plan;
  Progress &Shown;
  const std::vector<Unit> Units;
  Linker Links;
  Lab Trials;
  Memory Past;
  std::vector<Result> Stock;
  std::vector<Result> Untuned;
  Summary Sizes;
  /// By the model: the better start, and the plan on disk.
  int64_t StartBytes = 0;
  int64_t PlanBytes = 0;
  /// When the last audit must be over.
  double AuditsEnd = 0;
};

} // namespace inlay::tune

#endif
