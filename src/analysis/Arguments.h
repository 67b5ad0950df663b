#ifndef INLAY_ANALYSIS_ARGUMENTS_H
#define INLAY_ANALYSIS_ARGUMENTS_H

#include "analysis/Known.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/IR/Instructions.h"

namespace inlay {

/// What a call reveals about each of the callee's parameters.
using Arguments = llvm::SmallVector<Known, 6>;

Arguments readArguments(const llvm::CallBase &Call,
                        const llvm::Function &Callee,
                        const llvm::DataLayout &DL);

/// The caller's stack slot that Known::Slot names at this call.
const llvm::AllocaInst &stackSlotOf(const llvm::CallBase &Call, int Slot);

/// Where \p Pointer, a value of the caller, points among the objects that the
/// arguments of \p Call point into.
Known addressAmong(const llvm::Value *Pointer, const llvm::CallBase &Call,
                   llvm::ArrayRef<Known> Args);

/// Whether \p Args can be compared with those of later sites. Constants other
/// than plain data may be freed, and their addresses used again.
bool outliveTheirSite(llvm::ArrayRef<Known> Args);

/// Whether two sites of one callee reveal the same, apart from where in each
/// object the first pointer into it points.
bool revealTheSame(llvm::ArrayRef<Known> A, llvm::ArrayRef<Known> B);

} // namespace inlay

#endif
