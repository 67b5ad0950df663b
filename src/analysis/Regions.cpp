#include "analysis/Regions.h"
#include "analysis/PartCounter.h"
#include "llvm/ADT/DepthFirstIterator.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/ADT/SetOperations.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;

namespace inlay {
namespace {

// More would go through memory, and cost more than any head saves.
constexpr unsigned MaxInputs = 12;
constexpr unsigned MaxOutputs = 3;
constexpr unsigned MaxJoins = 3;

/// Whether running \p I twice is as good as once, and cheap.
bool canRepeat(const Instruction &I) {
  if (const auto *Load = dyn_cast<LoadInst>(&I))
    return !Load->isVolatile();
  if (const auto *Intrinsic = dyn_cast<IntrinsicInst>(&I);
      Intrinsic && Intrinsic->isAssumeLikeIntrinsic())
    return true;
  const auto *Call = dyn_cast<CallBase>(&I);
  return !I.mayHaveSideEffects() && !(Call && isRealCall(*Call));
}

bool onlyReturns(const BasicBlock &Block) {
  return all_of(Block, [](const Instruction &I) {
    return isa<PHINode, ReturnInst, InsertValueInst>(I) ||
           I.isLifetimeStartOrEnd();
  });
}

/// How a vector is passed depends on the target features of the function that
/// passes it, and the head may end up in one with other features.
bool passesAlikeEverywhere(const Type *Ty) {
  if (Ty->isStructTy() || Ty->isArrayTy())
    return all_of(Ty->subtypes(), passesAlikeEverywhere);
  return Ty->isVoidTy() || Ty->isIntOrPtrTy() || Ty->isFloatingPointTy();
}

/// Whether every life of \p Slot has ended by the time that the head goes on.
bool diesWithin(const AllocaInst &Slot, const Region &R) {
  auto Marks = [&](const Instruction &I, Intrinsic::ID Kind) {
    return I.isLifetimeStartOrEnd() && I.getOperand(0) == &Slot &&
           cast<IntrinsicInst>(I).getIntrinsicID() == Kind;
  };
  SmallVector<const Instruction *, 8> Alive;
  for (const User *U : Slot.users())
    if (Marks(*cast<Instruction>(U), Intrinsic::lifetime_start))
      Alive.push_back(cast<Instruction>(U));
  if (Alive.empty())
    return false;
  SmallPtrSet<const BasicBlock *, 16> Seen;
  while (!Alive.empty()) {
    const Instruction *From = Alive.pop_back_val();
    const BasicBlock *Block = From->getParent();
    if (is_contained(R.Joins, Block))
      return false;
    if (none_of(make_range(From->getIterator(), Block->end()),
                [&](const Instruction &I) {
                  return Marks(I, Intrinsic::lifetime_end);
                }))
      for (const BasicBlock *Next : successors(Block))
        if (Seen.insert(Next).second)
          Alive.push_back(&Next->front());
  }
  return true;
}

void findValues(Region &R, const SmallPtrSetImpl<const BasicBlock *> &Inside) {
  auto IsInside = [&](const Value *V) {
    const auto *I = dyn_cast<Instruction>(V);
    return I && Inside.contains(I->getParent());
  };
  SmallSetVector<Value *, 8> Inputs;
  auto Take = [&](Value *V) {
    if (isa<Argument, Instruction>(V) && !IsInside(V) &&
        !is_contained(R.Slots, V))
      Inputs.insert(V);
  };
  auto FromInside = [&](PHINode &Phi) {
    SmallSetVector<Value *, 4> Values;
    for (Use &U : Phi.incoming_values())
      if (Inside.contains(Phi.getIncomingBlock(U)))
        Values.insert(U);
    return Values;
  };

  for (BasicBlock *Block : concat<BasicBlock *>(R.Blocks, R.Copied))
    for (Instruction &I : *Block) {
      if (auto *Phi = dyn_cast<PHINode>(&I))
        for_each(FromInside(*Phi), Take);
      else if (!I.isLifetimeStartOrEnd())
        for_each(I.operand_values(), Take);
    }
  for (BasicBlock *Join : R.Joins)
    for (PHINode &Phi : Join->phis())
      if (auto Values = FromInside(Phi);
          Values.size() > 1 || IsInside(Values.front())) {
        R.Outputs.push_back(&Phi);
        for_each(Values, Take);
      }

  // Parameters first and in order, so that they tend to stay in their
  // registers.
  for (Argument &Parameter : R.entry()->getParent()->args())
    if (Inputs.remove(&Parameter))
      R.Inputs.push_back(&Parameter);
  append_range(R.Inputs, Inputs);
  append_range(R.Inputs, make_pointer_range(R.entry()->phis()));
}

} // namespace

Regions::Regions(Function &F, const DominatorTree &Tree) : F(F), Tree(Tree) {
  df_iterator_default_set<BasicBlock *, 16> Back;
  df_iterator_default_set<BasicBlock *, 16> Forth;
  for (BasicBlock &Block : F) {
    if (isa<ReturnInst>(Block.back()))
      set_union(Returning, inverse_depth_first_ext(&Block, Back));
    if (Block.isEHPad())
      set_union(Handling, depth_first_ext(&Block, Forth));
  }

  // A call of the original would copy such an argument a second time.
  if (any_of(F.args(), [](const Argument &A) { return A.hasByValAttr(); }))
    return;
  BlockSet LeftUntouched;
  for (BasicBlock *Block : ReversePostOrderTraversal<Function *>(&F)) {
    auto IsClean = [&](BasicBlock *From) {
      return LeftUntouched.contains(From);
    };
    if (!all_of(predecessors(Block), [&](BasicBlock *From) {
          return IsClean(From) || Tree.dominates(Block, From);
        }))
      continue;
    Untouched.insert(Block);
    // What comes round a loop may have done anything.
    if (all_of(predecessors(Block), IsClean) && all_of(*Block, canRepeat))
      LeftUntouched.insert(Block);
  }
}

std::variant<Region, SplitObstacle>
Regions::outlinedAt(BasicBlock &Entry) const {
  Region R;
  Tree.getDescendants(&Entry, R.Blocks);
  BlockSet Inside(R.Blocks.begin(), R.Blocks.end());
  if (Handling.contains(&Entry) || !findExits(R, Inside))
    return SplitObstacle::SharedHandler;
  if (R.Joins.size() > MaxJoins)
    return SplitObstacle::ValuesThatCannotPass;
  findSlots(R);
  findValues(R, Inside);

  auto Passes = [](const Value *V) {
    return passesAlikeEverywhere(V->getType());
  };
  if (R.Inputs.size() > MaxInputs || R.Outputs.size() > MaxOutputs ||
      !all_of(R.Inputs, Passes) || !all_of(R.Outputs, Passes) ||
      (R.Returns && !passesAlikeEverywhere(F.getReturnType())))
    return SplitObstacle::ValuesThatCannotPass;
  return R;
}

Region Regions::startingOverAt(BasicBlock &Entry) const {
  Region R;
  R.Returns = true;
  Tree.getDescendants(&Entry, R.Blocks);
  append_range(R.Inputs, make_pointer_range(F.args()));
  findSlots(R);
  return R;
}

bool Regions::findExits(Region &R, BlockSet &Inside) const {
  bool Catches = false;
  SmallVector<BasicBlock *, 16> Unread(R.Blocks.begin(), R.Blocks.end());
  while (!Unread.empty()) {
    BasicBlock *Block = Unread.pop_back_val();
    R.Returns |= isa<ReturnInst>(Block->back());
    Catches |= Block->isEHPad();
    for (BasicBlock *Next : successors(Block)) {
      if (Inside.contains(Next))
        continue;
      // A copy of a block that leads to the entry would define values twice.
      if (!Tree.dominates(Next, R.entry()) &&
          (!Returning.contains(Next) || onlyReturns(*Next))) {
        Inside.insert(Next);
        R.Copied.push_back(Next);
        Unread.push_back(Next);
      } else if (Next->isEHPad() || !Returning.contains(Next)) {
        return false;
      } else if (!is_contained(R.Joins, Next)) {
        R.Joins.push_back(Next);
      }
    }
  }
  // An exception's selector means something only in the function that caught
  // it.
  return !Catches || none_of(R.Joins, [&](const BasicBlock *Join) {
    return Handling.contains(Join);
  });
}

void Regions::findSlots(Region &R) const {
  for (Instruction &I : F.getEntryBlock()) {
    auto *Slot = dyn_cast<AllocaInst>(&I);
    if (!Slot)
      continue;
    bool Used = false;
    bool OnlyWithin = all_of(Slot->users(), [&](const User *U) {
      const auto *Use = cast<Instruction>(U);
      // A phi of the entry takes its value in the head.
      bool Within = Tree.dominates(R.entry(), Use->getParent()) &&
                    !(isa<PHINode>(Use) && Use->getParent() == R.entry());
      Used |= Within;
      return Within || (Use->isLifetimeStartOrEnd() && R.Joins.empty());
    });
    if (Used && OnlyWithin && (R.Joins.empty() || diesWithin(*Slot, R)))
      R.Slots.push_back(Slot);
  }
}

} // namespace inlay
