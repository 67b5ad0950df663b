// A plugin that times inlining decisions inside a real compile, either Inlay's
// or those of llvm::getInlineCost. For each run of the inliner it prints the
// number of sites, a hash of the sites and decisions, and the nanoseconds
// spent. LLVM's -inline-cost-full switches both sides to full cost.

#include "plugin/Advisor.h"
#include "plugin/Hooks.h"
#include "llvm/ADT/StableHashing.h"
#include "llvm/Analysis/AssumptionCache.h"
#include "llvm/Analysis/BlockFrequencyInfo.h"
#include "llvm/Analysis/EphemeralValuesCache.h"
#include "llvm/Analysis/OptimizationRemarkEmitter.h"
#include "llvm/Analysis/ProfileSummaryInfo.h"
#include "llvm/Analysis/TargetLibraryInfo.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/Plugins/PassPlugin.h"
#include <chrono>

using namespace llvm;

namespace {

cl::opt<bool> TimeStock("timer-stock",
                        cl::desc("Time llvm::getInlineCost in place of Inlay"));

class Stopwatch {
public:
  ~Stopwatch() {
    outs() << Sites << " " << Stream << " " << Spent.count() << "\n";
  }

  void start() { Started = std::chrono::steady_clock::now(); }
  void stop() { Spent += std::chrono::steady_clock::now() - Started; }

  void count(const CallBase &Call, bool Inline) {
    ++Sites;
    Stream = stable_hash_combine(
        Stream, xxh3_64bits(Call.getCaller()->getName()),
        xxh3_64bits(Call.getCalledFunction()->getName()), Inline);
  }

private:
  uint64_t Sites = 0;
  stable_hash Stream = 0;
  std::chrono::steady_clock::time_point Started;
  std::chrono::nanoseconds Spent{};
};

class TimedInlay final : public inlay::Advisor {
public:
  using Advisor::Advisor;

private:
  inlay::Verdict decide(CallBase &Call) override {
    Watch.start();
    inlay::Verdict V = Advisor::decide(Call);
    Watch.stop();
    Watch.count(Call, V.shouldInline());
    return V;
  }

  Stopwatch Watch;
};

class TimedStock final : public InlineAdvisor {
public:
  TimedStock(Module &M, FunctionAnalysisManager &FAM,
             const InlineParams &Params, InlineContext Context)
      : InlineAdvisor(M, FAM, Context), Params(Params) {}

private:
  template <typename Analysis> auto getter() {
    return [this](Function &F) -> Analysis::Result & {
      return FAM.getResult<Analysis>(F);
    };
  }

  InlineCost costOf(CallBase &Call) {
    auto *Profile =
        FAM.getResult<ModuleAnalysisManagerFunctionProxy>(*Call.getCaller())
            .getCachedResult<ProfileSummaryAnalysis>(M);
    TargetTransformInfo &Target =
        FAM.getResult<TargetIRAnalysis>(*Call.getCalledFunction());
    auto Ask = [&](const InlineParams &With) {
      return getInlineCost(Call, With, Target, getter<AssumptionAnalysis>(),
                           getter<TargetLibraryAnalysis>(),
                           getter<BlockFrequencyAnalysis>(), Profile, nullptr,
                           getter<EphemeralValuesAnalysis>());
    };
    Watch.start();
    InlineCost Timed = Ask(Params);
    Watch.stop();

    // An early stop can change stock's answer. Off the clock, take the complete
    // one, so that both sides meet the same sites.
    InlineParams Full = Params;
    Full.ComputeFullInlineCost = true;
    return Timed ? Timed : Ask(Full);
  }

  std::unique_ptr<InlineAdvice> getAdviceImpl(CallBase &Call) override {
    OptimizationRemarkEmitter &ORE = getCallerORE(Call);
    bool Inline =
        shouldInline(
            Call, FAM.getResult<TargetIRAnalysis>(*Call.getCalledFunction()),
            [&](CallBase &Site) { return costOf(Site); }, ORE,
            Params.EnableDeferral.value_or(false))
            .has_value();
    Watch.count(Call, Inline);
    return std::make_unique<InlineAdvice>(this, Call, ORE, Inline);
  }

  const InlineParams Params;
  Stopwatch Watch;
};

InlineAdvisor *createAdvisor(Module &M, FunctionAnalysisManager &FAM,
                             InlineParams Params, InlineContext Context) {
  if (TimeStock)
    return new TimedStock(M, FAM, Params, Context);
  inlay::Options Classic;
  Classic.Policy = inlay::PolicyName::Classic;
  return new TimedInlay(M, FAM, Params, Context, Classic);
}

} // namespace

extern "C" LLVM_ATTRIBUTE_VISIBILITY_DEFAULT PassPluginLibraryInfo
llvmGetPassPluginInfo() {
  return {LLVM_PLUGIN_API_VERSION, "InlayTimer", INLAY_VERSION,
          inlay::installAdvisor<createAdvisor>};
}
