// The recorder's place in a pipeline, and the calls that no advisor of ours is
// asked about.
//
// Three of LLVM's passes inline without asking us: those for `always_inline`
// and for sample profiles, and the inliner before profile instrumentation. A
// call that one of them makes vanish is put on record as inlined.
//
// No inliner looks at a call without a known body. A call of a function from
// another file is put on record when the inliner enters its caller, before
// passes merge or rewrite it. An indirect call may yet become direct, so it
// waits for the end of all inlining, where the record is also saved.

#ifndef INLAY_RECORDING_PIPELINE_H
#define INLAY_RECORDING_PIPELINE_H

#include "analysis/Analyses.h"
#include "recording/Recorder.h"
#include "llvm/Analysis/InlineAdvisor.h"

namespace llvm {
class PassBuilder;
} // namespace llvm

namespace inlay {

/// Does nothing unless \p Chosen asks for records. Must come after all that
/// adds an inliner.
void installRecorder(llvm::PassBuilder &Builder, const Options &Chosen);

/// Null if no record is kept.
Recorder *recorderOf(llvm::Function &InModule,
                     llvm::FunctionAnalysisManager &FAM);

/// For an advisor to call when an inliner starts on \p Functions.
void recordEntry(llvm::LazyCallGraph::SCC *Functions, Analyses &Shared);

/// LLVM's own advisor, watched if a record is kept.
llvm::InlineAdvisor *newStockAdvisor(llvm::Module &M,
                                     llvm::FunctionAnalysisManager &FAM,
                                     const llvm::InlineParams &Thresholds,
                                     llvm::InlineContext Context);

} // namespace inlay

#endif
