#include "recording/Pipeline.h"
#include "recording/Breakdown.h"
#include "recording/Culprits.h"
#include "recording/Heads.h"
#include "support/Compat.h"
#include "llvm/IR/DebugInfo.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/Passes/PassBuilder.h"

using namespace llvm;

namespace inlay {
namespace {

using record::Decision;
using record::Phase;

/// An advisor's factory can carry no state, so the recorder comes this way.
struct RecorderAnalysis : AnalysisInfoMixin<RecorderAnalysis> {
  struct Result {
    Recorder *Into;
  };
  Result run(Function &F, FunctionAnalysisManager &) {
    if (Into)
      Into->begin(*F.getParent());
    return {Into.get()};
  }

  std::shared_ptr<Recorder> Into;
  static inline AnalysisKey Key;
};

/// Those that would be calls in the machine code.
SmallVector<CallBase *> callsIn(Function &F) {
  SmallVector<CallBase *> Calls;
  for (Instruction &I : instructions(F))
    if (auto *Call = dyn_cast<CallBase>(&I);
        Call && !Call->isInlineAsm() && !Call->getIntrinsicID())
      Calls.push_back(Call);
  return Calls;
}

bool hasBody(const CallBase &Call) {
  return Call.getCalledFunction() && !Call.getCalledFunction()->empty();
}

/// Sees which calls a pass makes vanish.
class Lookout {
public:
  void watch(Function &Caller, bool OnlyForced, Recorder &Into) {
    for (CallBase *Call : callsIn(Caller))
      if (hasBody(*Call) &&
          (!OnlyForced || Call->hasFnAttr(Attribute::AlwaysInline)))
        Calls.push_back({Call, Into.describe(*Call, nullptr)});
  }

  void report(const record::Reasons &Why, Recorder &Into) {
    for (const Watched &W : std::exchange(Calls, {}))
      if (!W.Call)
        Into.add(W.Site, Why, Decision::Inlined);
  }

private:
  struct Watched {
    WeakVH Call;
    record::Writer::Row Site;
  };
  std::vector<Watched> Calls;
};

class WatchedPreInliner final : public DefaultInlineAdvisor {
public:
  using DefaultInlineAdvisor::DefaultInlineAdvisor;

  void onPassEntry(LazyCallGraph::SCC *Functions) override {
    if (!Functions)
      return;
    for (LazyCallGraph::Node &N : *Functions)
      if (Into = recorderOf(N.getFunction(), FAM); Into)
        Calls.watch(N.getFunction(), /*OnlyForced=*/false, *Into);
  }

  void onPassExit(LazyCallGraph::SCC *) override {
    if (Into)
      Calls.report({.Basis = "pre-inliner",
                    .Summary = "by LLVM, before profile counters are placed"},
                   *Into);
  }

private:
  Recorder *Into = nullptr;
  Lookout Calls;
};

void watchOtherInliners(PassInstrumentationCallbacks &Passes, Recorder &Into) {
  static constexpr StringLiteral Always = "AlwaysInlinerPass";
  static constexpr StringLiteral Sampled = "SampleProfileLoaderPass";
  auto Calls = std::make_shared<Lookout>();
  Passes.registerBeforeNonSkippedPassCallback(
      [Calls, &Into](StringRef Pass, const Any &IR) {
        if (Pass != Always && Pass != Sampled)
          return;
        // A value handle changes nothing, but takes no constant.
        auto &M = *const_cast<Module *>(any_cast<const Module *>(IR));
        Into.begin(M);
        for (Function &F : M)
          Calls->watch(F, Pass == Always, Into);
      });
  Passes.registerAfterPassCallback(
      [Calls, &Into](StringRef Pass, const Any &, const PreservedAnalyses &) {
        if (Pass == Always)
          Calls->report({.Basis = "forced", .Summary = "always_inline"}, Into);
        else if (Pass == Sampled)
          Calls->report({.Basis = "sample profile",
                         .Summary = "by LLVM, since it was inlined and hot "
                                    "when the samples were taken"},
                        Into);
      });
}

void addUnasked(CallBase &Call, Analyses &Shared, Recorder &Into) {
  auto Because = [&](Obstacle Reason) {
    return reasonsAgainst(Call, Reason, Shared, Into);
  };
  Into.add(Into.describe(Call, &Shared.Freqs),
           !Call.getCalledFunction() ? Because(Obstacle::IndirectCall)
           : !hasBody(Call)          ? Because(Obstacle::NoDefinition)
           : Call.getFunction()->hasOptNone()
               ? Because(Obstacle::OptNoneCaller)
               : record::Reasons{.Basis = "not considered",
                                 .Summary = "no inliner looked at it",
                                 .Notes = {{"pipeline",
                                            "inlining is off at this level, or "
                                            "the call appeared after it"}}},
           Decision::NotInlined);
}

/// Whether \p M has source locations that nothing but the record reads.
/// Carrying them through the remaining passes would cost more than all the
/// recording.
bool locationsAreSpent(const Module &M) {
  LLVMContext &Context = M.getContext();
  return M.getNamedMetadata("llvm.dbg.cu") && M.debug_compile_units().empty() &&
         !Context.getLLVMRemarkStreamer() &&
         !Context.getDiagHandlerPtr()->isAnyRemarkEnabled() &&
         !M.getNamedMetadata("llvm.gcov") && none_of(M, [](const Function &F) {
           return F.hasFnAttribute("use-sample-profile");
         });
}

class FinishRecordPass : public PassInfoMixin<FinishRecordPass> {
public:
  FinishRecordPass(Recorder &Into, Phase When) : Into(Into), When(When) {}
  static bool isRequired() { return true; }

  PreservedAnalyses run(Module &M, ModuleAnalysisManager &MAM) {
    Into.begin(M);
    Into.nextRound();
    SmallVector<CallBase *> Left;
    for (Function &F : M) {
      if (F.isDeclarationForLinker())
        continue;
      if (!F.hasLocalLinkage())
        Into.add(F);
      for (CallBase *Call : callsIn(F))
        if (!Call->getCalledFunction() ||
            !(Into.hasSeenLike(*Call) || continuesHead(*Call)))
          Left.push_back(Call);
    }
    Analyses Shared(
        MAM.getResult<FunctionAnalysisManagerModuleProxy>(M).getManager());
    for (CallBase *Call : Left)
      addUnasked(*Call, Shared, Into);
    Shared.finishPass();
    Into.save(When);
    if (When != Phase::BeforeLink && locationsAreSpent(M))
      StripDebugInfo(M);
    return PreservedAnalyses::all();
  }

private:
  Recorder &Into;
  Phase When;
};

Phase phaseOf(ThinOrFullLTOPhase Lto) {
  switch (Lto) {
  case ThinOrFullLTOPhase::None:
    return Phase::Compile;
  case ThinOrFullLTOPhase::ThinLTOPreLink:
  case ThinOrFullLTOPhase::FullLTOPreLink:
    return Phase::BeforeLink;
  default:
    return Phase::Link;
  }
}

} // namespace

void installRecorder(PassBuilder &Builder, const Options &Chosen) {
  if (Chosen.Record.empty())
    return;
  auto Into = std::make_shared<Recorder>(Chosen);
  Builder.registerAnalysisRegistrationCallback(
      [Into](FunctionAnalysisManager &FAM) {
        FAM.registerPass([&] { return RecorderAnalysis{{}, Into}; });
        FAM.registerPass([] { return BreakdownAnalysis(); });
      });
  if (auto *Passes = Builder.getPassInstrumentationCallbacks())
    watchOtherInliners(*Passes, *Into);
  compat::atOptimizerEarly(Builder, [Into](ModulePassManager &Passes,
                                           OptimizationLevel,
                                           ThinOrFullLTOPhase Lto) {
    Passes.addPass(FinishRecordPass(*Into, phaseOf(Lto)));
  });
  Builder.registerFullLinkTimeOptimizationLastEPCallback(
      [Into](ModulePassManager &Passes, OptimizationLevel) {
        Passes.addPass(FinishRecordPass(*Into, Phase::Link));
      });
}

Recorder *recorderOf(Function &InModule, FunctionAnalysisManager &FAM) {
  return compat::resultOrEmpty<RecorderAnalysis>(InModule, FAM).Into;
}

void recordEntry(LazyCallGraph::SCC *Functions, Analyses &Shared) {
  Recorder *Into =
      Functions ? recorderOf(Functions->begin()->getFunction(), Shared.FAM)
                : nullptr;
  if (!Into)
    return;
  Into->nextRound();
  for (LazyCallGraph::Node &N : *Functions)
    if (Into->enter(N.getFunction()))
      for (CallBase *Call : callsIn(N.getFunction()))
        if (Call->getCalledFunction() && !hasBody(*Call) &&
            !continuesHead(*Call))
          addUnasked(*Call, Shared, *Into);
}

InlineAdvisor *newStockAdvisor(Module &M, FunctionAnalysisManager &FAM,
                               const InlineParams &Thresholds,
                               InlineContext Context) {
  return new WatchedPreInliner(M, FAM, Thresholds, Context);
}

} // namespace inlay
