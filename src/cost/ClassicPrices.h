#ifndef INLAY_COST_CLASSICPRICES_H
#define INLAY_COST_CLASSICPRICES_H

#include "decision/Units.h"

namespace inlay {

/// LLVM 22's prices. They are not fitted, and `classic` is right when they are
/// the same as LLVM's.
struct ClassicPrices {
  /// Also the price of passing one argument.
  Points Instruction{5};
  /// On top of its instruction and arguments. Targets may adjust it. Floating
  /// point in software pays it too.
  Points Call{25};
  /// On top of the instruction.
  Points MemoryAccess{0};
  /// For each outermost loop, in a `minsize` caller only.
  Points Loop{25};
  Points ColdConvention{2000};
  /// An indirect call that becomes direct is analysed in its turn against this
  /// threshold, and what it leaves unused is a credit.
  Points ResolvedCallThreshold{100};
  /// Cost-benefit analysis overlooks this much size, so that tiny callees pass.
  Points SizeAllowance{100};

  int SingleBlockBonusPercent = 50;
  /// A larger `byval` argument is copied by a call, whatever its size.
  unsigned MaxByValWords = 8;

  /// Whether reading on can only raise the cost.
  bool allNonNegative() const {
    return Instruction >= Points{} && Call >= Points{} &&
           MemoryAccess >= Points{};
  }
};

} // namespace inlay

#endif
