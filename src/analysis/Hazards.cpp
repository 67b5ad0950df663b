#include "analysis/Hazards.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/DataLayout.h"
#include "llvm/IR/Function.h"
#include "llvm/IR/Intrinsics.h"

using namespace llvm;

namespace inlay {

std::optional<Obstacle> obstacleIn(const CallBase &Call, const Function *Target,
                                   const Function &Callee) {
  if (Call.hasFnAttr(Attribute::ReturnsTwice) &&
      !Callee.hasFnAttribute(Attribute::ReturnsTwice))
    return Obstacle::ReturnsTwice;
  if (!Target)
    return std::nullopt;
  if (Target == &Callee)
    return Obstacle::Recursion;
  // These refer to the frame of the function that they stand in.
  switch (Target->getIntrinsicID()) {
  case Intrinsic::vastart:
    return Obstacle::VarArgs;
  case Intrinsic::localescape:
    return Obstacle::LocalEscape;
  case Intrinsic::icall_branch_funnel:
    return Obstacle::BranchFunnel;
  default:
    return std::nullopt;
  }
}

bool addressEscapes(const BasicBlock &Block) {
  return Block.hasAddressTaken() &&
         any_of(BlockAddress::lookup(&Block)->users(),
                [](const User *U) { return !isa<CallBrInst>(U); });
}

uint64_t growFrame(uint64_t Bytes, const AllocaInst &Alloca, uint64_t Count,
                   const DataLayout &DL) {
  return SaturatingMultiplyAdd(
      Count, DL.getTypeAllocSize(Alloca.getAllocatedType()).getKnownMinValue(),
      Bytes);
}

Survey surveyCallee(const Function &Callee) {
  const DataLayout &DL = Callee.getDataLayout();
  Survey Found;
  for (const BasicBlock &Block : Callee) {
    Found.HasObstacle |=
        addressEscapes(Block) || isa<IndirectBrInst>(Block.back());
    for (const Instruction &I : Block) {
      Found.HasVectorCode |= isVectorCode(I);
      if (const auto *Call = dyn_cast<CallBase>(&I)) {
        Found.HasObstacle |=
            obstacleIn(*Call, Call->getCalledFunction(), Callee) ||
            forbidsCopies(*Call);
        // The walk never learns what a load yields, so virtual calls stay
        // indirect.
        const Value *Pointer = Call->getCalledOperand();
        Found.CallsParameter |= isa<Argument>(Pointer);
        Found.CallsComputedPointer |=
            isa<Instruction>(Pointer) && !isa<LoadInst>(Pointer);
      } else if (const auto *Alloca = dyn_cast<AllocaInst>(&I)) {
        Found.HasObstacle |=
            Alloca->isArrayAllocation() || !Alloca->isStaticAlloca();
        Found.StackBytes = growFrame(Found.StackBytes, *Alloca, 1, DL);
      }
    }
  }
  return Found;
}

} // namespace inlay
