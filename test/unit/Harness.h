#ifndef INLAY_TEST_UNIT_HARNESS_H
#define INLAY_TEST_UNIT_HARNESS_H

#include "policy/ClassicPolicy.h"
#include "llvm/Analysis/ProfileSummaryInfo.h"
#include "llvm/AsmParser/Parser.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/Verifier.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Support/TargetSelect.h"
#include "llvm/Target/TargetMachine.h"
#include <ostream>

namespace inlay {

template <typename Unit>
std::ostream &operator<<(std::ostream &OS, Quantity<Unit> Q) {
  return OS << Q.Value;
}

/// A count of 1000 or more is hot, and one of 10 or less is cold.
inline constexpr const char *ProfileSummaryIR = R"(
  !llvm.module.flags = !{!0}
  !0 = !{i32 1, !"ProfileSummary", !{
    !{!"ProfileFormat", !"InstrProf"}, !{!"TotalCount", i64 100000},
    !{!"MaxCount", i64 5000}, !{!"MaxInternalCount", i64 5000},
    !{!"MaxFunctionCount", i64 5000}, !{!"NumCounts", i64 30},
    !{!"NumFunctions", i64 5},
    !{!"DetailedSummary", !{!{i32 990000, i64 1000, i32 10},
                            !{i32 999999, i64 10, i32 20}}}}}
)";

/// A module for x86-64, with the analyses that an inliner would have at hand.
class Harness {
public:
  explicit Harness(const std::string &IR) : Machine(makeMachine()) {
    llvm::SMDiagnostic Problem;
    M = llvm::parseAssemblyString(IR, Problem, Context);
    if (!M)
      Problem.print("test", llvm::errs());
    if (!M || llvm::verifyModule(*M, &llvm::errs()))
      llvm::reportFatalUsageError("the test's IR is not valid");
    M->setTargetTriple(Machine->getTargetTriple());
    M->setDataLayout(Machine->createDataLayout());

    llvm::PassBuilder Builder(Machine.get());
    FAM.registerPass([] { return CalleeFactsAnalysis(); });
    Builder.registerModuleAnalyses(MAM);
    Builder.registerFunctionAnalyses(FAM);
    Builder.crossRegisterProxies(LAM, FAM, CGAM, MAM);
    MAM.getResult<llvm::ProfileSummaryAnalysis>(*M);
  }

  llvm::FunctionAnalysisManager &analyses() { return FAM; }
  Analyses &shared() { return Shared; }
  llvm::ProfileSummaryInfo &profile() {
    return MAM.getResult<llvm::ProfileSummaryAnalysis>(*M);
  }

  /// The calls in `@caller`, in order.
  llvm::SmallVector<llvm::CallBase *> sites() const {
    llvm::SmallVector<llvm::CallBase *> Sites;
    for (llvm::Instruction &I : instructions(M->getFunction("caller")))
      if (auto *Call = llvm::dyn_cast<llvm::CallBase>(&I))
        Sites.push_back(Call);
    return Sites;
  }
  llvm::CallBase &site(unsigned Index = 0) const { return *sites()[Index]; }

  ClassicPolicy policy(int Threshold = 225) {
    return {Shared, {llvm::getInlineParams(Threshold)}};
  }

  /// Drops all that is remembered about callees.
  void forget() {
    for (llvm::Function &F : *M)
      CalleeFactsAnalysis::forget(F, FAM);
  }

private:
  static llvm::TargetMachine *makeMachine() {
    LLVMInitializeX86TargetInfo();
    LLVMInitializeX86Target();
    LLVMInitializeX86TargetMC();
    llvm::Triple Name("x86_64-unknown-linux-gnu");
    std::string Problem;
    return llvm::TargetRegistry::lookupTarget(Name, Problem)
        ->createTargetMachine(Name, "x86-64", "", {}, std::nullopt);
  }

  llvm::LLVMContext Context;
  std::unique_ptr<llvm::TargetMachine> Machine;
  std::unique_ptr<llvm::Module> M;
  llvm::LoopAnalysisManager LAM;
  llvm::FunctionAnalysisManager FAM;
  llvm::CGSCCAnalysisManager CGAM;
  llvm::ModuleAnalysisManager MAM;
  Analyses Shared{FAM};
};

} // namespace inlay

#endif
