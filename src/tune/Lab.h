// Compiles units under orders, and measures what comes out.

#ifndef INLAY_TUNE_LAB_H
#define INLAY_TUNE_LAB_H

#include "tune/Linker.h"
#include "tune/Picture.h"

namespace inlay::tune {

class Lab {
public:
  /// \p Pins is the header of the plan.
  Lab(llvm::ArrayRef<Unit> Units, Workshop &Shop, Linker &Links,
      std::string Pins, bool ListsAll);

  llvm::Expected<std::vector<Result>> run(llvm::ArrayRef<Experiment> Batch);

  /// The bytes of each form that a function of \p UnitIndex has had so far.
  llvm::DenseMap<Id, int64_t> &sizesOf(size_t UnitIndex) {
    return Sizes[UnitIndex];
  }

private:
  /// \p Orders go into a new task's folder, and its flags are returned.
  std::vector<std::string> brief(const Experiment &E,
                                 const trial::Orders &Orders, Id Key, bool Keep,
                                 Task &Into);
  Task compileTask(const Experiment &E, const Source &S);
  Task linkTask(const Experiment &E, const Result &SoFar);
  llvm::Error readLink(const Experiment &E, const std::string &Folder,
                       Result &Into);
  llvm::Error addCode(const Experiment &E, llvm::ArrayRef<std::string> Objects,
                      std::vector<trial::Node> Nodes, Picture &Into);

  llvm::ArrayRef<Unit> Units;
  Workshop &Shop;
  Linker &Links;
  const std::string Pins;
  const bool ListsAll;
  std::vector<llvm::DenseMap<Id, int64_t>> Sizes;
  /// Units whose functions cannot be measured apart from the rest.
  std::vector<bool> Entangled;
};

} // namespace inlay::tune

#endif
