#include "analysis/Fold.h"
#include "llvm/Analysis/ConstantFolding.h"
#include "llvm/Analysis/InstructionSimplify.h"
#include "llvm/Analysis/MemoryBuiltins.h"
#include "llvm/IR/ConstantFold.h"
#include "llvm/IR/GetElementPtrTypeIterator.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;

namespace inlay {
namespace {

using ConstantList = SmallVector<Constant *, 4>;

bool collectConstants(User::op_range Operands, const KnownValues &Values,
                      ConstantList &Constants) {
  return all_of(Operands, [&](Value *V) {
    return Constants.emplace_back(Values.constant(V)) != nullptr;
  });
}

} // namespace

Constant *foldOperands(Instruction &I, const KnownValues &Values,
                       const DataLayout &DL) {
  ConstantList Operands;
  return collectConstants(I.operands(), Values, Operands)
             ? ConstantFoldInstOperands(&I, Operands, DL)
             : nullptr;
}

Value *foldArithmetic(Instruction &I, const KnownValues &Values,
                      const DataLayout &DL) {
  Value *Left = Values.constantOrSelf(I.getOperand(0));
  if (I.isUnaryOp())
    return simplifyUnOp(I.getOpcode(), Left, I.getFastMathFlags(), DL);
  Value *Right = Values.constantOrSelf(I.getOperand(1));
  if (isa<FPMathOperator>(I))
    return simplifyBinOp(I.getOpcode(), Left, Right, I.getFastMathFlags(), DL);
  return simplifyBinOp(I.getOpcode(), Left, Right, DL);
}

Constant *foldCall(CallBase &Call, Function &Target, const KnownValues &Values,
                   const DataLayout &DL) {
  switch (Target.getIntrinsicID()) {
  case Intrinsic::is_constant:
    // What is not constant now is taken never to be, so that only one arm of a
    // `__builtin_constant_p` is paid for.
    return ConstantInt::getBool(
        Call.getType(), Values.constant(Call.getArgOperand(0)) != nullptr);
  case Intrinsic::objectsize: {
    bool MayComputeAtRunTime =
        cast<ConstantInt>(Call.getArgOperand(3))->isOne();
    if (MayComputeAtRunTime)
      return nullptr;
    return dyn_cast_if_present<Constant>(lowerObjectSizeCall(
        cast<IntrinsicInst>(&Call), DL, nullptr, /*MustSucceed=*/true));
  }
  default:
    ConstantList Args;
    if (collectConstants(Call.args(), Values, Args) &&
        canConstantFoldCallTo(&Call, &Target))
      return ConstantFoldCall(&Call, &Target, Args);
    return nullptr;
  }
}

Value *foldExtract(ExtractValueInst &Extract, const KnownValues &Values,
                   const DataLayout &DL) {
  Value *Aggregate = Values[Extract.getAggregateOperand()].Equals;
  return Aggregate
             ? simplifyExtractValueInst(Aggregate, Extract.getIndices(), DL)
             : nullptr;
}

Known foldPhi(PHINode &Phi, const KnownValues &Values,
              const LiveBlocks &Blocks) {
  std::optional<Known> Agreed;
  for (const Use &Incoming : Phi.incoming_values()) {
    if (Incoming == &Phi ||
        Blocks.isDead(Phi.getIncomingBlock(Incoming), Phi.getParent()))
      continue;
    Known K{.Equals = Values.constant(Incoming)};
    if (!K.Equals && Phi.getType()->isPointerTy())
      K = Values[Incoming].address();
    if (!Agreed)
      Agreed = K;
    if (K.Equals ? K.Equals != Agreed->Equals : !K.sameAddressAs(*Agreed))
      return {};
  }
  return Agreed.value_or(Known{});
}

std::optional<Known> foldSelect(SelectInst &Select, const KnownValues &Values) {
  Value *True = Select.getTrueValue();
  Value *False = Select.getFalseValue();
  Constant *Condition = Values.becomes(Select.getCondition());
  bool IsPointer = Select.getType()->isPointerTy();

  if (Condition && (Condition->isAllOnesValue() || Condition->isNullValue())) {
    Value *Chosen = Condition->isNullValue() ? False : True;
    if (IsPointer && Values[Chosen].hasAddress())
      return Values[Chosen].address();
    return Known{.Equals = dyn_cast<Constant>(Chosen)};
  }

  Constant *IfTrue = Values.constant(True);
  Constant *IfFalse = Values.constant(False);
  if (Condition) { // A vector whose lanes choose differently.
    if (IfTrue && IfFalse)
      if (Constant *Mixed =
              ConstantFoldSelectInstruction(Condition, IfTrue, IfFalse))
        return Known{.Equals = Mixed};
    return std::nullopt;
  }
  if (IfTrue && IfTrue == IfFalse)
    return Known{.Equals = IfTrue};
  if (IsPointer && Values[True].sameAddressAs(Values[False]))
    return Values[True].address();
  return std::nullopt;
}

// Offsets are sign-extended to 64 bits, which keeps both their signed and their
// unsigned order.
Constant *foldAddressComparison(ICmpInst &Compare, const KnownValues &Values) {
  const Known &Left = Values[Compare.getOperand(0)];
  if (!Left.hasAddress())
    return nullptr;
  const Known &Right = Values[Compare.getOperand(1)];
  if (!Left.sameObjectAs(Right))
    return nullptr;
  return ConstantInt::getBool(Compare.getType(),
                              ICmpInst::compare(APInt(64, Left.Offset),
                                                APInt(64, Right.Offset),
                                                Compare.getPredicate()));
}

Constant *foldAddressDifference(Instruction &Sub, const KnownValues &Values) {
  const Known &Left = Values[Sub.getOperand(0)];
  const Known &Right = Values[Sub.getOperand(1)];
  if (!Left.sameObjectAs(Right))
    return nullptr;
  APInt Difference = APInt(64, Left.Offset) - APInt(64, Right.Offset);
  return ConstantInt::get(
      Sub.getType(),
      Difference.sextOrTrunc(Sub.getType()->getScalarSizeInBits()));
}

Constant *foldRecursionGuard(CmpInst &Compare, const CallBase &Site,
                             const DataLayout &DL) {
  auto *Parameter = dyn_cast<Argument>(Compare.getOperand(0));
  Value *Bound = Compare.getOperand(1);
  if (!Parameter || !isa<Constant>(Bound) ||
      Site.getFunction() != Parameter->getParent())
    return nullptr;
  const BasicBlock *Before = Site.getParent()->getSinglePredecessor();
  const auto *Guard =
      Before ? dyn_cast<BranchInst>(Before->getTerminator()) : nullptr;
  Value *Passed = Site.getArgOperand(Parameter->getArgNo());
  if (!Guard || !Guard->isConditional() || Guard->getCondition() != &Compare ||
      Passed == Parameter)
    return nullptr;

  bool RecursesIfTrue = Guard->getSuccessor(0) == Site.getParent();
  CondContext Guarded(&Compare);
  Guarded.Invert = !RecursesIfTrue;
  Guarded.AffectedValues.insert(Parameter);
  SimplifyQuery Query = SimplifyQuery(DL, dyn_cast<Instruction>(Passed))
                            .getWithCondContext(Guarded);
  auto *NextTime = dyn_cast_if_present<ConstantInt>(
      simplifyInstructionWithOperands(&Compare, {Passed, Bound}, Query));
  return NextTime && NextTime->isOne() != RecursesIfTrue ? NextTime : nullptr;
}

BasicBlock *foldBranch(Instruction &Terminator, const KnownValues &Values) {
  if (auto *Branch = dyn_cast<BranchInst>(&Terminator);
      Branch && Branch->isConditional())
    if (auto *Condition = Values.becomes<ConstantInt>(Branch->getCondition()))
      return Branch->getSuccessor(Condition->isOne() ? 0 : 1);
  if (auto *Switch = dyn_cast<SwitchInst>(&Terminator))
    if (auto *Condition = Values.becomes<ConstantInt>(Switch->getCondition()))
      return Switch->findCaseValue(Condition)->getCaseSuccessor();
  return nullptr;
}

std::optional<int64_t>
offsetAfter(const GEPOperator &GEP, int64_t Start, const DataLayout &DL,
            function_ref<ConstantInt *(Value *)> IndexOf) {
  if (!GEP.isInBounds() || !GEP.getType()->isPointerTy())
    return std::nullopt;
  uint64_t Offset = Start;
  for (auto Step = gep_type_begin(GEP), End = gep_type_end(GEP); Step != End;
       ++Step) {
    ConstantInt *Index = IndexOf(Step.getOperand());
    if (!Index)
      return std::nullopt;
    if (Index->isZero())
      continue;
    StructType *Struct = Step.getStructTypeOrNull();
    TypeSize Size = Struct ? DL.getStructLayout(Struct)->getElementOffset(
                                 Index->getZExtValue())
                           : Step.getSequentialElementStride(DL);
    if (Size.isScalable())
      return std::nullopt;
    Offset += Size.getFixedValue() *
              (Struct ? 1 : Index->getValue().sextOrTrunc(64).getZExtValue());
  }
  unsigned Bits = DL.getIndexSizeInBits(GEP.getPointerAddressSpace());
  return SignExtend64(Offset, std::min(Bits, 64U));
}

} // namespace inlay
