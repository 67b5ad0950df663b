// A second run of LLVM's inliner, for policies that count a callee's calls.
//
// The first run works from the leaves up. When it decides about `leaf` in `a`,
// it still sees the call in `b`, which may later fold away or be deleted with
// `b`. Only afterwards is it plain that one call is left and `leaf` can go.
// Functions that the second round does not change are not simplified again.

#ifndef INLAY_PLUGIN_SECONDROUND_H
#define INLAY_PLUGIN_SECONDROUND_H

#include "decision/Options.h"
#include "llvm/Analysis/InlineAdvisor.h"
#include "llvm/Passes/PassBuilder.h"

namespace inlay {

/// How the advisor knows the second round. No pipeline of LLVM's names this
/// pass to a plugin.
inline constexpr llvm::InlinePass SecondRound =
    llvm::InlinePass::ReplayCGSCCInliner;

/// Whether the second round comes after the inliner that has \p Context.
bool precedesSecondRound(llvm::InlineContext Context);

/// \p Chosen is called once the host has read its command line.
void installSecondRound(llvm::PassBuilder &Builder, Options (*Chosen)());

} // namespace inlay

#endif
