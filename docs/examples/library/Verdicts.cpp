// Prints the verdict on each call in a file of IR, with its ledger in bytes.

#include "policy/Policies.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/IRReader/IRReader.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Support/SourceMgr.h"

using namespace llvm;

namespace {

void print(const CallBase &Call, const inlay::Verdict &V) {
  outs() << Call.getCalledOperand()->getName() << " in "
         << Call.getFunction()->getName()
         << (V.shouldInline() ? ": inline\n" : ": keep\n");
  if (const auto *No = V.basisAs<inlay::Forbidden>())
    outs() << "  " << stockWording(No->Reason) << "\n";
  if (const inlay::ByteFigures *Figures = V.byteFigures())
    for (auto [Entry, Amount] : Figures->Change.lines())
      outs() << "  " << Amount.Value << " " << nameOf(Entry) << "\n";
}

} // namespace

int main(int Argc, char **Argv) {
  LLVMContext Context;
  SMDiagnostic Problem;
  std::unique_ptr<Module> M =
      parseIRFile(Argc > 1 ? Argv[1] : "-", Problem, Context);
  if (!M) {
    Problem.print(Argv[0], errs());
    return 1;
  }

  LoopAnalysisManager LAM;
  FunctionAnalysisManager FAM;
  CGSCCAnalysisManager CGAM;
  ModuleAnalysisManager MAM;
  // Given a TargetMachine, the builder would supply that target's costs.
  PassBuilder Builder;
  FAM.registerPass([] { return inlay::CalleeFactsAnalysis(); });
  Builder.registerModuleAnalyses(MAM);
  Builder.registerFunctionAnalyses(FAM);
  Builder.crossRegisterProxies(LAM, FAM, CGAM, MAM);

  inlay::Analyses Shared(FAM);
  inlay::Policies Judges(Shared, inlay::PolicyName::Auto, {getInlineParams()});
  for (Function &F : *M)
    for (Instruction &I : instructions(F))
      if (auto *Call = dyn_cast<CallBase>(&I))
        print(*Call, Judges.decide(*Call, inlay::Detail::Figures));
}
