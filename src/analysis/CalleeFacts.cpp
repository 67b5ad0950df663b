#include "analysis/CalleeFacts.h"
#include "analysis/Growth.h"
#include "support/Compat.h"
#include "llvm/Analysis/AssumptionCache.h"
#include "llvm/Analysis/CodeMetrics.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace inlay {
namespace {

/// Few callees are called in more different ways, and a search stays short.
constexpr unsigned MaxMemories = 16;

/// Every cycle has an edge that goes up the page.
bool jumpsBackwards(const Function &F) {
  SmallPtrSet<const BasicBlock *, 32> Above;
  for (const BasicBlock &Block : F) {
    Above.insert(&Block);
    if (any_of(successors(&Block),
               [&](const BasicBlock *To) { return Above.contains(To); }))
      return true;
  }
  return false;
}

} // namespace

CalleeFacts::CalleeFacts(Function &Callee, FunctionAnalysisManager &FAM)
    : Callee(&Callee), DL(&Callee.getDataLayout()),
      TTI(&FAM.getResult<TargetIRAnalysis>(Callee)) {
  AssumptionCache &Assumptions = FAM.getResult<AssumptionAnalysis>(Callee);
  if (!Assumptions.assumptions().empty())
    CodeMetrics::collectEphemeralValues(&Callee, &Assumptions, Ephemeral);
}

const Survey &CalleeFacts::survey() {
  if (!Surveyed)
    Surveyed = surveyCallee(*Callee);
  return *Surveyed;
}

unsigned CalleeFacts::instructions() {
  if (!Instructions)
    Instructions = Callee->getInstructionCount();
  return *Instructions;
}

unsigned CalleeFacts::outermostLoops() {
  if (Loops)
    return *Loops;
  Loops = 0;
  if (jumpsBackwards(*Callee)) {
    LoopInfo Nest{DominatorTree(*Callee)};
    Loops = Nest.getTopLevelLoops().size();
    for (const Loop *L : Nest)
      Headers.insert(L->getHeader());
  }
  return *Loops;
}

const Machine &CalleeFacts::machine() {
  if (!Target)
    Target = machineFor(compat::tripleOf(*Callee->getParent()));
  return *Target;
}

const Frame &CalleeFacts::frame() {
  if (!Framed)
    Framed = frameOf(*Callee);
  return *Framed;
}

const Parts &CalleeFacts::parts() {
  if (!Counted)
    Counted = std::make_unique<Parts>(partsOf(*this));
  return *Counted;
}

const Outcome *CalleeFacts::recall(ArrayRef<Known> Args) const {
  for (const Memory &M : Memories)
    if (revealTheSame(M.Args, Args))
      return &M.Result;
  return nullptr;
}

void CalleeFacts::remember(const Arguments &Args, const Outcome &Result) {
  if (Result.OrdersAddresses || !outliveTheirSite(Args))
    return;
  Memory *Same = find_if(
      Memories, [&](const Memory &M) { return revealTheSame(M.Args, Args); });
  if (Same != Memories.end())
    Same->Result = Result;
  else if (Memories.size() < MaxMemories)
    Memories.emplace_back(Args, Result);
  else
    Memories[Replacements++ % MaxMemories] = {Args, Result};
}

AnalysisKey CalleeFactsAnalysis::Key;

void CalleeFactsAnalysis::forget(Function &F, FunctionAnalysisManager &FAM) {
  if (!FAM.getCachedResult<CalleeFactsAnalysis>(F))
    return;
  PreservedAnalyses Others = PreservedAnalyses::all();
  Others.abandon<CalleeFactsAnalysis>();
  FAM.invalidate(F, Others);
}

} // namespace inlay
