// A plugin that turns one compile into many measurements of inlining.
//
// After the inliner has run, it copies callers twice, inlines one call in the
// second copy, and simplifies both. The difference in their sizes is what that
// call is really worth. Each line of output is a JSON object: the parts that
// Inlay counts, the symbol that has them, and for a probe the one that has not.

#include "analysis/Growth.h"
#include "analysis/Sharing.h"
#include "plugin/Advisor.h"
#include "plugin/Hooks.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/Plugins/PassPlugin.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/xxhash.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace llvm;
using namespace inlay;

namespace {

cl::opt<bool>
    Sharing("probe-sharing",
            cl::desc("List inline functions and their users instead"));

// These keep the compile short, and one popular callee from ruling the fit.
constexpr unsigned MaxInstructions = 1500;
constexpr unsigned MaxProbesOfCallee = 3;
constexpr unsigned MaxProbesInCaller = 4;

/// Leaves some of the easy calls alone, so that there are some to measure.
/// It does not use byte prices, so a fit does not depend on the one before.
class Forgetful final : public Advisor {
public:
  using Advisor::Advisor;

private:
  Verdict decide(CallBase &Call) override {
    Verdict V = Advisor::decide(Call);
    bool Skip = V.basisAs<ByThreshold>() &&
                xxh3_64bits(Call.getCalledFunction()->getName()) % 3 == 0 &&
                xxh3_64bits(Call.getCaller()->getName()) % 2 == 0;
    return Skip ? Verdict(false, ByThreshold{}) : V;
  }
};

void print(const Parts &Counted, StringRef With, StringRef Without = "",
           StringRef Callee = "") {
  json::Object Counts;
  for (auto [Index, Name] : enumerate(PartNames))
    if (int Count = Counted[Part(Index)])
      Counts[Name] = Count;
  outs() << json::Value(json::Object{{"parts", std::move(Counts)},
                                     {"with", With},
                                     {"without", Without},
                                     {"callee", Callee}})
         << "\n";
}

Function &copyOf(Function &F, ValueToValueMapTy &Map) {
  Function &Copy = *CloneFunction(&F, Map);
  Copy.setName("probe");
  Copy.setLinkage(GlobalValue::ExternalLinkage);
  Copy.setComdat(nullptr);
  return Copy;
}

struct Probe {
  CallBase *Call;
  Parts Change;
};

std::vector<Probe> chooseProbes(Module &M, Analyses &Shared) {
  std::vector<Probe> Probes;
  DenseMap<const Function *, unsigned> OfCallee;
  for (Function &Caller : M) {
    if (Caller.isDeclarationForLinker() || Caller.hasOptNone())
      continue;
    print(Shared.factsOf(Caller).parts(), Caller.getName());
    unsigned Room =
        Caller.getInstructionCount() > MaxInstructions ? 0 : MaxProbesInCaller;
    for (Instruction &I : instructions(Caller)) {
      auto *Call = dyn_cast<CallBase>(&I);
      if (!Room || !Call ||
          !std::holds_alternative<std::monostate>(
              Shared.Attributes.check(*Call)))
        continue;
      Function &Callee = *Call->getCalledFunction();
      if (&Callee == &Caller || OfCallee[&Callee] == MaxProbesOfCallee ||
          Callee.getInstructionCount() > MaxInstructions)
        continue;
      Growth G =
          *growthAt(*Call, Shared.factsOf(Callee), Shared.Freqs, Shared.FAM);
      if (obstacleAt(*Call, Callee, G.Walked, {}))
        continue;
      Probes.push_back({Call, ((G.Body += G.Call) += G.Frame) += G.Caller});
      ++OfCallee[&Callee];
      --Room;
    }
  }
  return Probes;
}

struct ProbePass : PassInfoMixin<ProbePass> {
  explicit ProbePass(FunctionPassManager Simplify)
      : Simplify(std::move(Simplify)) {}

  PreservedAnalyses run(Module &M, ModuleAnalysisManager &MAM) {
    auto &FAM =
        MAM.getResult<FunctionAnalysisManagerModuleProxy>(M).getManager();
    Analyses Shared(FAM);
    DenseMap<const Function *, Function *> Plain;
    for (const Probe &P : chooseProbes(M, Shared)) {
      Function &Caller = *P.Call->getFunction();
      Function *&Without = Plain[&Caller];
      if (ValueToValueMapTy Map; !Without) {
        Without = &copyOf(Caller, Map);
        Simplify.run(*Without, FAM);
      }
      ValueToValueMapTy Map;
      Function &With = copyOf(Caller, Map);
      InlineFunctionInfo Info;
      if (!InlineFunction(*cast<CallBase>(Map[P.Call]), Info,
                          /*MergeAttributes=*/true)
               .isSuccess())
        continue;
      Simplify.run(With, FAM);
      print(P.Change, With.getName(), Without->getName(),
            P.Call->getCalledFunction()->getName());
    }
    return PreservedAnalyses::none();
  }

  FunctionPassManager Simplify;
};

/// Prints the signs and the users of each inline function.
struct SharingPass : PassInfoMixin<SharingPass> {
  static PreservedAnalyses run(Module &M, ModuleAnalysisManager &) {
    for (Function &F : M) {
      if (!F.hasLinkOnceODRLinkage())
        continue;
      json::Object Shown;
      for (auto [Name, Strength] :
           zip(SignNames, signsOfSharing(F, frameOf(F).Instructions)))
        Shown[Name] = Strength;
      json::Array Users;
      for (User *U : F.users()) {
        auto *I = dyn_cast<Instruction>(U);
        Users.push_back(I && I->getFunction()->hasLinkOnceLinkage()
                            ? I->getFunction()->getName()
                            : "");
      }
      outs() << json::Value(json::Object{{"name", F.getName()},
                                         {"signs", std::move(Shown)},
                                         {"users", std::move(Users)}})
             << "\n";
    }
    return PreservedAnalyses::all();
  }
};

InlineAdvisor *createAdvisor(Module &M, FunctionAnalysisManager &FAM,
                             InlineParams Params, InlineContext Context) {
  Options Classic;
  Classic.Policy = PolicyName::Classic;
  return new Forgetful(M, FAM, Params, Context, Classic);
}

void registerWith(PassBuilder &Builder) {
  installAdvisor<createAdvisor>(Builder);
  if (Sharing)
    return Builder.registerPipelineEarlySimplificationEPCallback(
        [](ModulePassManager &Passes, OptimizationLevel, ThinOrFullLTOPhase) {
          Passes.addPass(SharingPass());
        });
  Builder.registerOptimizerEarlyEPCallback(
      [&Builder](ModulePassManager &Passes, OptimizationLevel Level,
                 ThinOrFullLTOPhase Phase) {
        Passes.addPass(ProbePass(
            Builder.buildFunctionSimplificationPipeline(Level, Phase)));
      });
}

} // namespace

extern "C" LLVM_ATTRIBUTE_VISIBILITY_DEFAULT PassPluginLibraryInfo
llvmGetPassPluginInfo() {
  return {LLVM_PLUGIN_API_VERSION, "InlayProbe", INLAY_VERSION, registerWith};
}
