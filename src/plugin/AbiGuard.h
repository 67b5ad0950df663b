// LLVM inlines forced calls without asking an advisor, even at -O0. This keeps
// those that would give wrong code; see analysis/CallAbi.h.

#ifndef INLAY_PLUGIN_ABIGUARD_H
#define INLAY_PLUGIN_ABIGUARD_H

#include "decision/Options.h"

namespace llvm {
class PassBuilder;
} // namespace llvm

namespace inlay {

void installAbiGuard(llvm::PassBuilder &Builder, Options (*Chosen)());

} // namespace inlay

#endif
