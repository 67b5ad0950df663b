#include "analysis/Aftermath.h"
#include "analysis/Arguments.h"
#include "analysis/Fold.h"
#include "analysis/PartCounter.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;

namespace inlay {
namespace {

// These bound the time for one decision.
constexpr unsigned MaxSlotUses = 48;
constexpr unsigned MaxLostInstructions = 48;
constexpr unsigned MaxLookAhead = 16;

bool feedsBranch(const Value &V) {
  return V.hasOneUse() && (isa<BranchInst, SwitchInst>(V.user_back()) ||
                           (isa<ICmpInst>(V.user_back()) &&
                            isa<Constant>(V.user_back()->getOperand(1)) &&
                            feedsBranch(*V.user_back())));
}

/// Follows constants through the caller, and counts what they remove.
class Collapse {
public:
  Collapse(CallBase &Site, const Machine &Target,
           const TargetTransformInfo &TTI)
      : DL(Site.getDataLayout()), Parameters(Site.getFunction()->arg_size()),
        Values(Parameters), Counter(Target, TTI, Values, nullptr) {}

  void becomes(Instruction &I, Constant *C) {
    Values.learn(I, {.Equals = C});
    for (User *U : I.users()) {
      if (Budget == 0)
        return;
      --Budget;
      refold(*cast<Instruction>(U));
    }
  }

  void remove(Instruction &I) { Counter.count(I, Lost); }

  /// \p Block has lost one way in.
  void loseEdge(BasicBlock &Block) {
    if (!Block.getSinglePredecessor() || !Dead.insert(&Block).second)
      return;
    for (Instruction &I : Block) {
      if (Budget == 0)
        return;
      Budget -= !I.isDebugOrPseudoInst();
      remove(I);
    }
    for (BasicBlock *Next : successors(&Block))
      loseEdge(*Next);
  }

  Parts Lost;
  unsigned Folded = 0;

private:
  void refold(Instruction &I) {
    if (Values[&I].Equals || Dead.contains(I.getParent()))
      return;
    if (BasicBlock *Taken = foldBranch(I, Values)) {
      remove(I);
      ++Folded;
      for (BasicBlock *Next : successors(&I))
        if (Next != Taken)
          loseEdge(*Next);
    } else if (isa<CmpInst, CastInst, BinaryOperator, SelectInst,
                   ExtractValueInst>(I)) {
      if (Constant *Result = foldOperands(I, Values, DL)) {
        remove(I);
        ++Folded;
        becomes(I, Result);
      }
    }
  }

  const DataLayout &DL;
  const Arguments Parameters;
  KnownValues Values;
  const PartCounter Counter;
  SmallPtrSet<const BasicBlock *, 8> Dead;
  unsigned Budget = MaxLostInstructions;
};

} // namespace

std::optional<unsigned> accessesIfPromotable(const AllocaInst &Slot,
                                             const CallBase &Site) {
  unsigned Accesses = 0;
  unsigned Uses = 0;
  SmallVector<const Value *, 8> Pointers{&Slot};
  while (!Pointers.empty())
    for (const Use &U : Pointers.pop_back_val()->uses()) {
      const auto *I = cast<Instruction>(U.getUser());
      if (++Uses > MaxSlotUses || I->isVolatile())
        return std::nullopt;
      if (I == &Site || I->isLifetimeStartOrEnd())
        continue;
      const auto *GEP = dyn_cast<GetElementPtrInst>(I);
      const auto *Copy = dyn_cast<MemIntrinsic>(I);
      if (GEP && GEP->hasAllConstantIndices())
        Pointers.push_back(GEP);
      else if (isa<LoadInst>(I) ||
               (isa<StoreInst>(I) && U.getOperandNo() == 1) ||
               (Copy && isa<Constant>(Copy->getLength())))
        ++Accesses;
      else
        return std::nullopt;
    }
  return Accesses;
}

CallerLoss lossOfCaller(CallBase &Site, ArrayRef<Known> Args, const Exit &How,
                        const KnownMemory &Memory, const Machine &Target,
                        const TargetTransformInfo &TTI) {
  Collapse Caller(Site, Target, TTI);
  auto *Invoke = dyn_cast<InvokeInst>(&Site);
  if (Invoke && !How.MayThrow)
    Caller.loseEdge(*Invoke->getUnwindDest());
  if (How.Result)
    Caller.becomes(Site, How.Result);
  else if (feedsBranch(Site))
    Caller.Lost.add(Part::ThreadedResult, int(1 + How.ConstantResults));

  Instruction *I =
      Invoke ? &Invoke->getNormalDest()->front() : Site.getNextNode();
  for (unsigned Steps = 0; I && !Memory.empty() && Steps < MaxLookAhead;
       I = I->getNextNode()) {
    if (I->isDebugOrPseudoInst() || I->isLifetimeStartOrEnd())
      continue;
    ++Steps;
    if (I->mayWriteToMemory())
      break;
    if (!isa<LoadInst>(I))
      continue;
    if (std::optional<Constant *> Held = Memory.read(
            addressAmong(I->getOperand(0), Site, Args), I->getType())) {
      Caller.Lost.add(Part::CallerAccess);
      if (*Held)
        Caller.becomes(*I, *Held);
    }
  }
  return {Caller.Lost, Caller.Folded + Caller.Lost[Part::CallerAccess] +
                           std::min(Caller.Lost[Part::ThreadedResult], 2)};
}

} // namespace inlay
