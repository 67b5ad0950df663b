#ifndef INLAY_PLUGIN_COSTPRINTER_H
#define INLAY_PLUGIN_COSTPRINTER_H

#include "llvm/IR/PassManager.h"

namespace inlay {

/// `print<inlay-cost>`: for each direct call, prints the callee with what each
/// instruction does to cost and threshold, then the ledgers and the verdict.
class CostPrinterPass : public llvm::PassInfoMixin<CostPrinterPass> {
public:
  explicit CostPrinterPass(llvm::raw_ostream &OS) : OS(OS) {}

  llvm::PreservedAnalyses run(llvm::Function &F,
                              llvm::FunctionAnalysisManager &FAM);
  static bool isRequired() { return true; }

private:
  llvm::raw_ostream &OS;
};

} // namespace inlay

#endif
