// What a tuning remembers of each unit for the next one.

#ifndef INLAY_TUNE_MEMORY_H
#define INLAY_TUNE_MEMORY_H

#include "tune/Lab.h"
#include "tune/Moves.h"
#include "tune/PlanKeeper.h"

namespace inlay::tune {

class Memory {
public:
  /// \p Settings stands for all besides a unit's files that its picture
  /// depends on.
  Memory(llvm::ArrayRef<Unit> Units, Id Settings, Workshop &Shop, Lab &Trials)
      : Tried(Units.size()), Units(Units), Settings(Settings), Shop(Shop),
        Trials(Trials) {}

  /// What the earlier plan gives with the files as they are now. Only units in
  /// which one of the two has changed are compiled. Where the plan says
  /// nothing, this is as in \p Untuned.
  llvm::Expected<std::vector<Picture>> recall(const PlanKeeper &Plan,
                                              std::vector<Picture> Untuned);

  llvm::Error save(llvm::ArrayRef<Picture> Best);

  History Tried;

private:
  std::string pathOf(const Unit &U);

  llvm::ArrayRef<Unit> Units;
  const Id Settings;
  Workshop &Shop;
  Lab &Trials;
};

} // namespace inlay::tune

#endif
