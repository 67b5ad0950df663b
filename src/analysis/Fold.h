// What single instructions evaluate to, given what is known of their operands.
// These functions change nothing. Each returns null or nothing if it cannot
// tell.

#ifndef INLAY_ANALYSIS_FOLD_H
#define INLAY_ANALYSIS_FOLD_H

#include "analysis/Known.h"
#include "analysis/LiveBlocks.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Operator.h"
#include <optional>

namespace inlay {

/// The value of \p I if all of its operands are constant.
llvm::Constant *foldOperands(llvm::Instruction &I, const KnownValues &Values,
                             const llvm::DataLayout &DL);

/// What a unary or binary operator reduces to, such as `x` for `x * 1`.
llvm::Value *foldArithmetic(llvm::Instruction &I, const KnownValues &Values,
                            const llvm::DataLayout &DL);

/// The result of a call to an intrinsic or a library function like `sqrt`.
llvm::Constant *foldCall(llvm::CallBase &Call, llvm::Function &Target,
                         const KnownValues &Values, const llvm::DataLayout &DL);

llvm::Value *foldExtract(llvm::ExtractValueInst &Extract,
                         const KnownValues &Values, const llvm::DataLayout &DL);

/// What the incoming values of all live edges agree on.
Known foldPhi(llvm::PHINode &Phi, const KnownValues &Values,
              const LiveBlocks &Blocks);

/// What is known of a select that has nothing left to choose.
std::optional<Known> foldSelect(llvm::SelectInst &Select,
                                const KnownValues &Values);

/// A comparison or the difference of two addresses in one object.
llvm::Constant *foldAddressComparison(llvm::ICmpInst &Compare,
                                      const KnownValues &Values);
llvm::Constant *foldAddressDifference(llvm::Instruction &Sub,
                                      const KnownValues &Values);

/// In a function that calls itself at \p Site, the test that guards the call,
/// if the call's own argument is sure to fail it:
///
///     int f(int x) { return x < 0 ? f(-x) + 1 : x; }
llvm::Constant *foldRecursionGuard(llvm::CmpInst &Compare,
                                   const llvm::CallBase &Site,
                                   const llvm::DataLayout &DL);

/// The only block that \p Terminator can go to because of this site.
llvm::BasicBlock *foldBranch(llvm::Instruction &Terminator,
                             const KnownValues &Values);

/// \p Start plus the bytes by which an in-bounds \p GEP moves its pointer.
std::optional<int64_t>
offsetAfter(const llvm::GEPOperator &GEP, int64_t Start,
            const llvm::DataLayout &DL,
            llvm::function_ref<llvm::ConstantInt *(llvm::Value *)> IndexOf);

} // namespace inlay

#endif
