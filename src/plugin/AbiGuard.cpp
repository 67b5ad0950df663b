#include "plugin/AbiGuard.h"
#include "analysis/CallAbi.h"
#include "plugin/Remarks.h"
#include "llvm/Passes/PassBuilder.h"

using namespace llvm;

namespace inlay {
namespace {

/// Calls become direct after the last hook that comes before these passes, so
/// the guard runs as each of them starts.
constexpr std::array<StringLiteral, 3> Inliners{
    "AlwaysInlinerPass", "ModuleInlinerWrapperPass", "SampleProfileLoaderPass"};

void guard(Module &M, FunctionAnalysisManager &FAM) {
  SmallVector<CallBase *> Sites;
  for (Function &Callee : M)
    for (Use &U : Callee.uses())
      if (auto *Call = dyn_cast<CallBase>(U.getUser());
          Call && Call->isCallee(&U) && isForced(*Call))
        Sites.push_back(Call);
  // All are judged before any is marked, so that their order has no say.
  erase_if(Sites,
           [&](CallBase *Site) { return !callThatChangesAbi(*Site, FAM); });
  for (CallBase *Site : Sites) {
    keepForAbi(*Site);
    // No advisor will come to say why.
    if (Site->getFunction()->hasOptNone()) {
      OptimizationRemarkEmitter ORE(Site->getFunction());
      remarkRefused(ORE, *Site, Verdict(Forbidden{Obstacle::ChangesAbi, true}));
    }
  }
}

} // namespace

void installAbiGuard(PassBuilder &Builder, Options (*Chosen)()) {
  PassInstrumentationCallbacks *Passes =
      Builder.getPassInstrumentationCallbacks();
  if (!Passes)
    return;
  auto Analyses = std::make_shared<FunctionAnalysisManager *>();
  Builder.registerAnalysisRegistrationCallback(
      [Analyses](FunctionAnalysisManager &FAM) { *Analyses = &FAM; });
  Passes->registerBeforeNonSkippedPassCallback([Analyses,
                                                Chosen](StringRef Pass,
                                                        const Any &IR) {
    // The attributes of a call enter no analysis that could go stale.
    if (is_contained(Inliners, Pass) && Chosen().Policy != PolicyName::Classic)
      guard(*const_cast<Module *>(any_cast<const Module *>(IR)), **Analyses);
  });
}

} // namespace inlay
