// Lets the files of a program share the rest of an inline function.
//
// Two files may split one function differently, or have optimised it
// differently before. So the name of a rest holds a hash of all that it does,
// and it has a comdat of its own, which lives whichever copy of the head the
// linker keeps.

#ifndef INLAY_SPLIT_SHAREDNAME_H
#define INLAY_SPLIT_SHAREDNAME_H

#include "llvm/IR/Function.h"

namespace inlay {

/// Leaves \p Rest local if it uses something that only this file has, or that
/// the hash would miss.
void shareWithOtherFiles(llvm::Function &Rest, llvm::StringRef Original);

} // namespace inlay

#endif
