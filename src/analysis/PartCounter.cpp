#include "analysis/PartCounter.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;

namespace inlay {
namespace {

/// A longer copy is left to the library.
constexpr uint64_t MaxCopiedBytes = 32;
/// How far to look for an earlier call.
constexpr unsigned MaxLookBack = 16;
/// Keeps the sums of parts far from overflow.
constexpr uint64_t MaxAsmStatements = 1 << 16;

bool isShortCopy(const Value *Length) {
  const auto *Fixed = dyn_cast<ConstantInt>(Length);
  return Fixed && Fixed->getLimitedValue() <= MaxCopiedBytes;
}

bool isPointerMarker(const Instruction &I) {
  return I.isLifetimeStartOrEnd() || I.isDebugOrPseudoInst();
}

/// What follows the labels of a statement, and the mark that opens a choice
/// between dialects.
StringRef instructionOf(StringRef Statement) {
  for (;;) {
    Statement = Statement.ltrim();
    // The colon in an operand such as `${:uid}` ends no label.
    size_t End = 0;
    while (End < Statement.size() && !isSpace(Statement[End]) &&
           Statement[End] != ':')
      End = Statement[End] == '{' ? Statement.find('}', End) : End + 1;
    if (End < Statement.size() && Statement[End] == ':')
      Statement = Statement.drop_front(End + 1);
    else if (!Statement.consume_front("$("))
      return Statement;
  }
}

/// The bytes that a directive emits for each item of its list, or zero.
unsigned bytesPerItem(StringRef Directive) {
  auto IsAnyOf = [&](std::initializer_list<StringRef> Names) {
    return is_contained(Names, Directive);
  };
  if (IsAnyOf({".2byte", ".short", ".hword", ".inst.n"}))
    return 2;
  if (IsAnyOf({".4byte", ".word", ".long", ".int", ".inst", ".inst.w"}))
    return 4;
  if (IsAnyOf({".8byte", ".quad"}))
    return 8;
  return Directive == ".byte" ? 1 : 0;
}

} // namespace

bool isRealCall(const CallBase &Call) {
  if (const auto *Copy = dyn_cast<MemIntrinsic>(&Call))
    return !isShortCopy(Copy->getLength());
  return !isa<IntrinsicInst>(Call) && !Call.isInlineAsm();
}

bool isTailCall(const CallBase &Call) {
  if (!isa<CallInst>(Call))
    return false;
  const Instruction *Next = Call.getNextNode();
  while (isPointerMarker(*Next))
    Next = Next->getNextNode();
  const Value *Returned = &Call;
  if (const auto *Jump = dyn_cast<BranchInst>(Next);
      Jump && Jump->isUnconditional()) {
    Next = &Jump->getSuccessor(0)->front();
    if (isa<PHINode>(Next) && is_contained(Call.users(), Next))
      Returned = std::exchange(Next, Next->getNextNode());
  }
  const auto *Return = dyn_cast<ReturnInst>(Next);
  return Return &&
         (!Return->getReturnValue() || Return->getReturnValue() == Returned) &&
         none_of(Call.args(), [](const Value *Arg) {
           return isa<AllocaInst>(Arg->stripInBoundsConstantOffsets());
         });
}

bool isFirstCall(const CallBase &Call) {
  const Instruction *At = &Call;
  for (unsigned Steps = 0; Steps < MaxLookBack; ++Steps) {
    const BasicBlock *Block = At->getParent();
    if (At != &Block->front())
      At = At->getPrevNode();
    else if (const BasicBlock *Before = Block->getSinglePredecessor())
      At = &Before->back();
    else
      return Block->isEntryBlock();
    if (const auto *Earlier = dyn_cast<CallBase>(At);
        Earlier && isRealCall(*Earlier))
      return false;
  }
  return false;
}

unsigned countAsmStatements(StringRef Text) {
  SmallVector<StringRef, 8> Statements;
  SplitString(Text, Statements, "\n;");
  SmallVector<uint64_t, 2> Repeats{1};
  uint64_t Count = 0;
  for (StringRef Statement : Statements) {
    auto [Word, Rest] = getToken(instructionOf(Statement));
    // A count that is left to an operand or a symbol is taken to be one.
    uint64_t Number = 1;
    Rest = Rest.ltrim();
    Rest.consumeInteger(0, Number);
    Number = std::min(Number, MaxAsmStatements);
    if (Word == ".irp")
      Number = std::min<uint64_t>(Rest.count(','), MaxAsmStatements);

    if (Word == ".rept" || Word == ".irp")
      Repeats.push_back(std::min(Repeats.back() * Number, MaxAsmStatements));
    else if (Word == ".endr" && Repeats.size() > 1)
      Repeats.pop_back();
    else if (is_contained({".space", ".skip", ".zero", ".fill", ".nops"}, Word))
      Count += Repeats.back() * divideCeil(Number, 4);
    else if (unsigned Size = bytesPerItem(Word))
      Count += Repeats.back() * divideCeil(Size * (Rest.count(',') + 1), 4);
    else if (Word == ".insn" || (!Word.empty() && isAlpha(Word.front())))
      Count += Repeats.back();
  }
  return std::min(Count, MaxAsmStatements);
}

PartCounter::PartCounter(const Machine &Target, const TargetTransformInfo &TTI,
                         const KnownValues &Values, const CallBase *InlinedAt)
    : Target(Target), TTI(TTI), Values(Values), InlinedAt(InlinedAt),
      EndsFunction(!InlinedAt || isTailCall(*InlinedAt)),
      StartsFunction(!InlinedAt || isFirstCall(*InlinedAt)) {}

void PartCounter::count(Instruction &I, Parts &Into) const {
  switch (I.getOpcode()) {
  case Instruction::Call:
  case Instruction::Invoke:
  case Instruction::CallBr:
    return countCall(cast<CallBase>(I), Into);
  case Instruction::Load:
    Into.add(Part::Load);
    return countAddress(I.getOperand(0), Into);
  case Instruction::Store:
    Into.add(Part::Store);
    countOperand(I.getOperand(0), Into);
    return countAddress(I.getOperand(1), Into);
  case Instruction::Br:
    return Into.add(cast<BranchInst>(I).isConditional() ? Part::Branch
                                                        : Part::Jump);
  case Instruction::Switch:
    return Into.add(Part::Switch);
  case Instruction::Ret:
    return Into.add(Part::ExtraReturn);
  case Instruction::Resume:
    return Into.add(isa_and_present<InvokeInst>(InlinedAt) ? Part::Jump
                                                           : Part::Call);
  case Instruction::LandingPad:
  case Instruction::CleanupPad:
  case Instruction::CatchPad:
    return Into.add(Part::LandingPad);
  case Instruction::Alloca:
  case Instruction::ExtractValue:
  case Instruction::InsertValue:
  case Instruction::Freeze:
  case Instruction::PHI:
  case Instruction::Unreachable:
    return;
  case Instruction::GetElementPtr:
    if (cast<GetElementPtrInst>(I).hasAllConstantIndices())
      return;
    Into.add(Part::Indexing);
    countOperand(I.getOperand(0), Into);
    return;
  default:
    return countOperation(I, Into);
  }
}

void PartCounter::countOperation(Instruction &I, Parts &Into) const {
  Type *Result = I.getType();
  Type *Input = I.getNumOperands() ? I.getOperand(0)->getType() : Result;
  for (Value *Operand : I.operands())
    if (!isa<CmpInst>(I) || !isa<Constant>(resolve(Operand)) ||
        !cast<Constant>(resolve(Operand))->isNullValue())
      countOperand(Operand, Into);
  if (isa<CmpInst>(I) && !all_of(I.users(), IsaPred<BranchInst, SelectInst>))
    Into.add(Part::FlagAsValue);

  if (Result->isVectorTy() || Input->isVectorTy())
    return Into.add(Part::Vector);
  if (Result->isFloatingPointTy() || Input->isFloatingPointTy()) {
    bool Soft = TTI.getFPOpCost(Input->isFloatingPointTy() ? Input : Result) ==
                TargetTransformInfo::TCC_Expensive;
    return Into.add(Soft ? Part::SoftFloat : Part::Float);
  }
  if (std::max(Result->getScalarSizeInBits(), Input->getScalarSizeInBits()) >
      Target.WordBits)
    Into.add(Part::WideInteger);
  Into.add(isa<CmpInst>(I)                     ? Part::Compare
           : isa<SelectInst>(I)                ? Part::Select
           : I.isCast()                        ? Part::Cast
           : I.isIntDivRem()                   ? Part::Divide
           : I.getOpcode() == Instruction::Mul ? Part::Multiply
           : I.isBinaryOp()                    ? Part::Arithmetic
                                               : Part::Intrinsic);
}

void PartCounter::countCall(CallBase &Call, Parts &Into) const {
  if (const auto *Asm = dyn_cast<InlineAsm>(Call.getCalledOperand()))
    return Into.add(Part::AsmStatement,
                    int(countAsmStatements(Asm->getAsmString())));
  if (auto *Copy = dyn_cast<MemIntrinsic>(&Call)) {
    Value *Length = resolve(Copy->getLength());
    if (!isShortCopy(Length))
      return countRealCall(Call, Into);
    uint64_t Words = divideCeil(cast<ConstantInt>(Length)->getZExtValue(), 8);
    Into.add(Part::Store);
    countAddress(Copy->getRawDest(), Into);
    if (auto *Transfer = dyn_cast<MemTransferInst>(Copy)) {
      Into.add(Part::Load);
      countAddress(Transfer->getRawSource(), Into);
    }
    return Into.add(Part::CopiedWord, int(Words));
  }
  if (const auto *Intrinsic = dyn_cast<IntrinsicInst>(&Call)) {
    if (!Intrinsic->isAssumeLikeIntrinsic())
      Into.add(Call.getType()->isVectorTy() ? Part::Vector : Part::Intrinsic);
    return;
  }
  countRealCall(Call, Into);
}

void PartCounter::countRealCall(CallBase &Call, Parts &Into) const {
  Into.add(EndsFunction && isTailCall(Call) ? Part::TailCall : Part::Call);
  if (!isa<Constant>(resolve(Call.getCalledOperand())))
    Into.add(Part::IndirectCall);
  if (isa<InvokeInst>(Call))
    Into.add(Part::Invoke);
  else if (isa_and_present<InvokeInst>(InlinedAt) && Call.mayThrow())
    Into.add(Part::InheritedInvoke);
  if (!Call.use_empty())
    Into.add(Part::Result);

  bool ParametersInPlace = StartsFunction && isFirstCall(Call);
  unsigned Count = isa<MemIntrinsic>(Call) ? 3 : Call.arg_size();
  for (unsigned I = 0; I < Count; ++I) {
    Value *Arg = Call.getArgOperand(I);
    if (const auto *Parameter = dyn_cast<Argument>(resolve(Arg));
        Parameter && ParametersInPlace && Parameter->getArgNo() == I)
      continue;
    if (I >= Target.ArgumentRegisters)
      Into.add(Part::StackArgument);
    if (Type *Copied = Call.getParamByValType(I))
      Into.add(
          Part::CopiedWord,
          int(std::min<uint64_t>(
              Call.getDataLayout().getTypeAllocSize(Copied).getKnownMinValue() /
                  8,
              8)));
    Into.add(countOperand(Arg, Into) ? Part::ConstantArgument : Part::Argument);
  }
}

void PartCounter::countPhiInput(Value *Input, Parts &Into) const {
  Into.add(Part::PhiInput);
  countOperand(Input, Into);
}

void PartCounter::countAddress(Value *Pointer, Parts &Into) const {
  Value *Inner = Pointer->stripInBoundsConstantOffsets();
  Value *Outer = resolve(Inner);
  Value *Base = Outer->stripInBoundsConstantOffsets();
  if (isa<AllocaInst>(Base))
    Into.add(Part::StackAccess);
  else if (isa<Constant>(Base))
    Into.add(Part::GlobalAddress);
  else if (Inner != Pointer || Base != Outer)
    Into.add(Part::Displacement);
}

bool PartCounter::countOperand(Value *V, Parts &Into) const {
  V = resolve(V);
  if (const auto *Number = dyn_cast<ConstantInt>(V)) {
    unsigned Bits = Number->getValue().getSignificantBits();
    Into.add(Bits <= 8 ? Part::SmallConstant : Part::WideConstant,
             Bits <= 33 ? 1 : 2);
  } else if (const auto *C = dyn_cast<Constant>(V)) {
    if (!isa<UndefValue>(C))
      Into.add(C->isNullValue() ? Part::SmallConstant : Part::GlobalAddress);
  } else {
    Value *Base = V->stripInBoundsConstantOffsets();
    bool OnStack = isa<AllocaInst>(resolve(Base));
    if (!OnStack && Base == V)
      return false;
    Into.add(OnStack ? Part::StackAddress : Part::OffsetAddress);
  }
  return true;
}

Value *PartCounter::resolve(Value *V) const {
  if (auto *Parameter = dyn_cast<Argument>(V))
    return InlinedAt && Parameter->getParent() != InlinedAt->getFunction()
               ? InlinedAt->getArgOperand(Parameter->getArgNo())
               : V;
  return Values.constantOrSelf(V);
}

} // namespace inlay
