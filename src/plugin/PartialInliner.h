// Splits functions, and inlines their heads.
//
// It runs between the two rounds of the inliner. By then each callee has been
// simplified and each call that is left has refused the whole, and afterwards
// the second round cleans up whatever has changed here.

#ifndef INLAY_PLUGIN_PARTIALINLINER_H
#define INLAY_PLUGIN_PARTIALINLINER_H

#include "llvm/IR/PassManager.h"

namespace inlay {

/// Must run inside an inliner wrapper whose advisor is Inlay's.
class PartialInlinerPass : public llvm::PassInfoMixin<PartialInlinerPass> {
public:
  enum class Audience {
    ThisModule,
    /// Before a ThinLTO link. The second round would undo these splits, so they
    /// come after it.
    OtherFiles
  };

  explicit PartialInlinerPass(Audience Whom) : Whom(Whom) {}

  llvm::PreservedAnalyses run(llvm::Module &M,
                              llvm::ModuleAnalysisManager &MAM) const;

private:
  Audience Whom;
};

} // namespace inlay

#endif
