#include "analysis/Walk.h"
#include "analysis/Fold.h"
#include "llvm/Analysis/ConstantFolding.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/PatternMatch.h"

using namespace llvm;

namespace inlay {
namespace {

constexpr auto CostKind = TargetTransformInfo::TCK_SizeAndLatency;

/// A null check that the backend turns into a fault handler.
bool isImplicitNullCheck(const User *U) {
  return cast<Instruction>(U)->hasMetadata(LLVMContext::MD_make_implicit);
}

/// Whether \p Cast keeps every bit of an address.
bool preservesAddress(const CastInst &Cast, const DataLayout &DL) {
  switch (Cast.getOpcode()) {
  case Instruction::PtrToInt:
    return Cast.getDestTy()->getScalarSizeInBits() ==
           DL.getPointerTypeSizeInBits(Cast.getSrcTy());
  case Instruction::IntToPtr:
    return Cast.getSrcTy()->getScalarSizeInBits() <=
           DL.getPointerTypeSizeInBits(Cast.getDestTy());
  default:
    return false;
  }
}

} // namespace

Walk::Walk(const CallBase &Site, ArrayRef<Known> Args, CalleeFacts &Callee,
           Frequencies &Freqs, FunctionAnalysisManager &FAM,
           KnownMemory *Memory, const Split *Cuts)
    : Site(Site), Callee(Callee), Freqs(Freqs), FAM(FAM), DL(Callee.layout()),
      TTI(Callee.target()), Memory(Memory), Cuts(Cuts), Values(Args),
      Blocks(Callee.function().getEntryBlock()), SlotUses(Args.size()) {
  for (const Known &Arg : Args)
    if (Arg.Slot != Known::None && !SlotUses[Arg.Slot]) {
      SlotUses[Arg.Slot] = 0;
      ++PromotableSlots;
    }
  enter(Blocks.next());
}

Step Walk::step() {
  Instruction &I = *Next++;
  Fate Result = Fate::Ignored;
  if (!isa<PseudoProbeInst>(I) && !Callee.isEphemeral(I) &&
      !(Cuts && isa<AllocaInst>(I) && Cuts->moves(I))) {
    Result = read(I);
    ++Out.Seen;
    Out.Vector += isVectorCode(I);
    Out.Kept += Result == Fate::Kept;
  }
  if (I.isTerminator() && !Out.Blocker)
    leave(I);
  return {&I, Result};
}

void Walk::enter(BasicBlock *Block) {
  while (const Region *Rest = Cuts ? Cuts->regionAt(Block) : nullptr) {
    passOver(*Rest);
    Block = Blocks.next();
  }
  if (!Block)
    Out.Complete = true;
  else if (addressEscapes(*Block))
    forbid(Obstacle::BlockAddress);
  else
    Next = Block->begin();

  // A path that we have not read yet, as round a loop, may write anything.
  if (Block && Memory && !Memory->empty() &&
      !Callee.function().onlyReadsMemory() &&
      any_of(predecessors(Block), [&](const BasicBlock *From) {
        return !Left.contains(From) && !Blocks.isDead(From, Block);
      }))
    Memory->clobber([](int) { return false; });
}

void Walk::passOver(const Region &Rest) {
  Out.Rests.push_back(&Rest);
  for (const Value *Input : Rest.Inputs)
    escape(Input);
  // A rest that ends the function comes between no two accesses of the head.
  if (!Rest.Joins.empty())
    clobberMemory();
  for (BasicBlock *Join : Rest.Joins)
    Blocks.follow(*Join);
}

void Walk::leave(Instruction &Terminator) {
  if (Memory)
    Left.insert(Terminator.getParent());
  if (BasicBlock *Only = foldBranch(Terminator, Values)) {
    Blocks.followOnly(*Terminator.getParent(), *Only);
  } else {
    Blocks.followAll(Terminator);
    Out.Branches = Out.Branches || Terminator.getNumSuccessors() > 1;
  }
  enter(Blocks.next());
}

Fate Walk::forbid(Obstacle Reason) {
  Out.Blocker = Reason;
  Out.Complete = true;
  return Fate::Kept;
}

Fate Walk::read(Instruction &I) {
  switch (I.getOpcode()) {
  case Instruction::Load:
    return readLoad(cast<LoadInst>(I));
  case Instruction::Store:
    return readStore(cast<StoreInst>(I));
  case Instruction::GetElementPtr:
    return readAddress(cast<GetElementPtrInst>(I));
  case Instruction::Alloca:
    return readAlloca(cast<AllocaInst>(I));
  case Instruction::ICmp:
  case Instruction::FCmp:
    return readCompare(cast<CmpInst>(I));
  case Instruction::Call:
  case Instruction::Invoke:
  case Instruction::CallBr:
    return readCall(cast<CallBase>(I));
  case Instruction::PHI:
    return vanish(I, foldPhi(cast<PHINode>(I), Values, Blocks));
  case Instruction::Select:
    if (std::optional<Known> Chosen = foldSelect(cast<SelectInst>(I), Values))
      return vanish(I, *Chosen);
    return readOpaque(I);
  case Instruction::ExtractValue:
    if (Value *Field = foldExtract(cast<ExtractValueInst>(I), Values, DL))
      return vanish(I, {.Equals = Field});
    return readOpaque(I);
  case Instruction::InsertValue:
    if (Constant *Whole = foldOperands(I, Values, DL))
      return vanish(I, {.Equals = Whole});
    return readOpaque(I);
  case Instruction::Br: {
    auto &Branch = cast<BranchInst>(I);
    if (Branch.isConditional() &&
        Values.constant<ConstantInt>(Branch.getCondition()))
      return Fate::Folded;
    return Branch.isUnconditional() || isImplicitNullCheck(&Branch)
               ? Fate::Free
               : Fate::Kept;
  }
  case Instruction::Switch:
    return readSwitch(cast<SwitchInst>(I));
  case Instruction::IndirectBr:
    return forbid(Obstacle::IndirectBranch);
  case Instruction::Ret:
    // One return falls through to the rest of the caller. The others jump.
    return std::exchange(SawReturn, true) ? Fate::Kept : Fate::Free;
  case Instruction::Unreachable:
    return Fate::Free;
  case Instruction::Resume:
  case Instruction::CleanupRet:
  case Instruction::CatchRet:
    return Fate::Kept;
  default:
    if (I.isCast())
      return readCast(cast<CastInst>(I));
    return I.isBinaryOp() || I.isUnaryOp() ? readArithmetic(I) : readOpaque(I);
  }
}

Fate Walk::readAlloca(AllocaInst &Alloca) {
  Value *Size = Alloca.getArraySize();
  escape(Size);
  // As in LLVM, an array whose length is a literal counts as one element.
  auto *Count = Values.becomes<ConstantInt>(Size);
  uint64_t Frame = growFrame(Out.StackBytes, Alloca,
                             Count ? Count->getLimitedValue() : 1, DL);
  if (Count ? Frame > MaxFrameWithArrays : !Alloca.isStaticAlloca())
    return forbid(Obstacle::DynamicAlloca);
  Out.StackBytes = Frame;
  return Fate::Kept;
}

Fate Walk::readAddress(GetElementPtrInst &GEP) {
  Value *Base = GEP.getPointerOperand();
  if (!all_of(GEP.indices(),
              [&](Value *Index) { return Values.constant(Index); })) {
    escape(Base);
    SmallVector<const Value *, 4> Operands{Base};
    for (Value *Index : GEP.indices())
      Operands.push_back(Values.constantOrSelf(Index));
    return TTI.getInstructionCost(&GEP, Operands, CostKind) ==
                   TargetTransformInfo::TCC_Free
               ? Fate::Free
               : Fate::Kept;
  }

  const Known &From = Values[Base];
  if (From.Equals || isa<Constant>(Base))
    if (Constant *Folded = foldOperands(GEP, Values, DL))
      return vanish(GEP, {.Equals = Folded});
  Known To{.Slot = From.Slot};
  if (From.hasAddress())
    if (auto Offset =
            offsetAfter(cast<GEPOperator>(GEP), From.Offset, DL, [&](Value *V) {
              return Values.constant<ConstantInt>(V);
            })) {
      To.Object = From.Object;
      To.Offset = *Offset;
    }
  return vanish(GEP, To);
}

Fate Walk::readCast(CastInst &Cast) {
  if (Constant *Folded = foldOperands(Cast, Values, DL))
    return vanish(Cast, {.Equals = Folded});
  Value *Source = Cast.getOperand(0);
  if (isa<BitCastInst>(Cast))
    return vanish(Cast, Values[Source].address());
  if (isa<PtrToIntInst, IntToPtrInst>(Cast)) {
    // The slot has not escaped yet: the integer may be dead at this site, or
    // only go into a difference that folds.
    learn(Cast, preservesAddress(Cast, DL)
                    ? Values[Source].address()
                    : Known{.Slot = Values[Source].Slot});
  } else {
    escape(Source);
    if (Cast.getSrcTy()->isFPOrFPVectorTy() ||
        Cast.getDestTy()->isFPOrFPVectorTy())
      countIfSoftFloat(Cast.getDestTy());
  }
  return isFreeOnTarget(Cast) ? Fate::Free : Fate::Kept;
}

Fate Walk::readCompare(CmpInst &Compare) {
  Constant *Folded = foldOperands(Compare, Values, DL);
  if (!Folded)
    Folded = foldRecursionGuard(Compare, Site, DL);
  if (Folded)
    return vanish(Compare, {.Equals = Folded});
  auto *Integers = dyn_cast<ICmpInst>(&Compare);
  if (!Integers)
    return Fate::Kept;

  if (Constant *Order = foldAddressComparison(*Integers, Values)) {
    ++Out.FoldedAddressComparisons;
    Out.OrdersAddresses |= Integers->isRelational();
    return vanish(Compare, {.Equals = Order});
  }

  Value *Left = Compare.getOperand(0);
  if (!isa<ConstantPointerNull>(Compare.getOperand(1))) {
    escape(Left);
    return Fate::Kept;
  }
  if (Integers->isEquality()) {
    if (const Known &Pointer = Values[Left];
        Pointer.NonNull || Pointer.Slot != Known::None)
      return vanish(Compare,
                    {.Equals = ConstantInt::getBool(
                         Compare.getType(), Compare.isFalseWhenEqual())});
    if (all_of(Compare.users(), isImplicitNullCheck))
      return Fate::Free;
  }
  return promote(Left) ? Fate::Promoted : Fate::Kept;
}

Fate Walk::readArithmetic(Instruction &I) {
  if (I.getOpcode() == Instruction::Sub)
    if (Constant *Distance = foldAddressDifference(I, Values)) {
      ++Out.FoldedAddressDifferences;
      return vanish(I, {.Equals = Distance});
    }
  if (Value *Simpler = foldArithmetic(I, Values, DL))
    return vanish(I, {.Equals = dyn_cast<Constant>(Simpler)});
  escapeOperands(I);
  // Negation flips a bit, even without a floating-point unit.
  if (I.getType()->isFloatingPointTy() &&
      !match(&I, PatternMatch::m_FNeg(PatternMatch::m_Value())))
    countIfSoftFloat(I.getType());
  return Fate::Kept;
}

std::optional<Fate> Walk::recallLoad(LoadInst &Load) {
  Value *Pointer = Load.getPointerOperand();
  if (Constant *Address = Values.constant(Pointer))
    if (Constant *Held =
            ConstantFoldLoadFromConstPtr(Address, Load.getType(), DL))
      return vanish(Load, {.Equals = Held});
  std::optional<Constant *> Held =
      Memory->read(Values[Pointer], Load.getType());
  if (!Held)
    return std::nullopt;
  return *Held ? vanish(Load, {.Equals = *Held}) : Fate::Forwarded;
}

Fate Walk::readLoad(LoadInst &Load) {
  if (Memory && Load.isSimple())
    if (std::optional<Fate> Recalled = recallLoad(Load))
      return *Recalled;
  Value *Pointer = Load.getPointerOperand();
  if (!Load.isSimple())
    escape(Pointer);
  else if (promote(Pointer))
    return Fate::Promoted;
  if (!Clobbered && !Loaded.insert(Pointer).second && Load.isUnordered()) {
    ++Out.RepeatedLoads;
    return Fate::Repeated;
  }
  ++Out.MemoryAccesses;
  return Fate::Kept;
}

Fate Walk::readStore(StoreInst &Store) {
  Value *Pointer = Store.getPointerOperand();
  if (!Store.isSimple())
    escape(Pointer);
  bool Promoted = Store.isSimple() && promote(Pointer);
  const Known &Address = Values[Pointer];
  if (!Promoted) {
    clobberMemory(Address.Object);
    ++Out.MemoryAccesses;
  }
  if (Memory && Address.hasAddress())
    Memory->write(Address, Store.getValueOperand()->getType(),
                  Values.constant(Store.getValueOperand()),
                  Store.isSimple() && !Out.Branches);
  return Promoted ? Fate::Promoted : Fate::Kept;
}

Fate Walk::readSwitch(SwitchInst &Switch) {
  if (Values.constant<ConstantInt>(Switch.getCondition()))
    return Fate::Folded;
  // A switch that the profile finds cold is lowered for size.
  Function &F = Callee.function();
  BlockFrequencyInfo *Counts = Freqs.hasProfile(F) ? &Freqs.borrow(F) : nullptr;
  unsigned TableEntries = 0;
  unsigned Clusters = TTI.getEstimatedNumberOfCaseClusters(
      Switch, TableEntries, Freqs.summary(F), Counts);
  Out.Switches.push_back(
      {TableEntries, Clusters,
       !isa<UnreachableInst>(Switch.getDefaultDest()->getFirstNonPHIOrDbg())});
  return Fate::Kept;
}

Fate Walk::readOpaque(Instruction &I) {
  if (isFreeOnTarget(I))
    return Fate::Free;
  escapeOperands(I);
  return Fate::Kept;
}

Fate Walk::vanish(Instruction &I, Known K) {
  learn(I, K);
  return K.Equals ? Fate::Folded : Fate::Free;
}

void Walk::learn(Instruction &I, Known K) {
  if (K.Slot != Known::None && !SlotUses[K.Slot])
    K.Slot = Known::None;
  if (K.saysAnything())
    Values.learn(I, K);
}

bool Walk::isFreeOnTarget(const Instruction &I) const {
  return TTI.getInstructionCost(&I, CostKind) == TargetTransformInfo::TCC_Free;
}

void Walk::countIfSoftFloat(Type *Ty) {
  Out.SoftFloat += TTI.getFPOpCost(Ty) == TargetTransformInfo::TCC_Expensive;
}

bool Walk::promote(const Value *Pointer) {
  int Slot = PromotableSlots ? Values[Pointer].Slot : Known::None;
  if (Slot == Known::None || !SlotUses[Slot])
    return false;
  ++*SlotUses[Slot];
  ++Out.Promotions;
  return true;
}

void Walk::escape(const Value *Pointer) {
  int Slot = PromotableSlots ? Values[Pointer].Slot : Known::None;
  if (Slot == Known::None || !SlotUses[Slot])
    return;
  Out.LostPromotions += *std::exchange(SlotUses[Slot], std::nullopt);
  Out.EscapedSlots.push_back(Slot);
  --PromotableSlots;
  // Stores to the slot were not counted as writes to memory, and now they are.
  clobberMemory();
}

void Walk::escapeOperands(const Instruction &I) {
  if (PromotableSlots)
    for (const Value *Operand : I.operands())
      escape(Operand);
}

// One pass cannot tell whether a write lies between two loads on a path round a
// loop, so any write cancels all repeats, earlier and later.
void Walk::clobberMemory(int Spared) {
  if (Memory)
    Memory->clobber(
        [&](int Object) { return Object == Spared || SlotUses[Object]; });
  Clobbered = true;
  Out.LostRepeatedLoads = Out.RepeatedLoads;
}

} // namespace inlay
