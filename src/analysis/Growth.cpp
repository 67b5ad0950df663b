#include "analysis/Growth.h"
#include "analysis/Aftermath.h"
#include "analysis/PartCounter.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;

namespace inlay {
namespace {

/// Asking whether to stop costs about as much as one step.
constexpr unsigned StepsBetweenChecks = 16;

/// What a callback is likely to save once it is known, and can be inlined too.
constexpr Cycles UsualCall{8};

void countSwitch(SwitchShape Shape, Parts &Into) {
  if (Shape.TableEntries)
    Into.add(Part::TableEntry, int(std::min(Shape.TableEntries, 1U << 16)));
  else
    Into.add(Part::SwitchCluster, int(Shape.Clusters));
}

/// Some instructions that cost nothing in the walk's eyes still take bytes.
bool takesBytesThoughFree(const Instruction &I) {
  return isa<LandingPadInst>(I) ||
         (isa<BranchInst>(I) && !I.getSuccessor(0)->getSinglePredecessor()) ||
         (isa<CallBase>(I) && cast<CallBase>(I).isInlineAsm());
}

/// Gathers the parts of a callee from the steps of its walk.
class BodyTally {
public:
  BodyTally(CallBase &Site, const Walk &W, CalleeFacts &Callee)
      : Site(Site), W(W), Callee(Callee),
        Counter(Callee.machine(), Callee.target(), W.values(), &Site) {}

  void note(Step S) {
    Instruction &I = *S.Inst;
    if (IsOnTrunk && I.isTerminator()) {
      Trunk.insert(I.getParent());
      IsOnTrunk = !W.outcome().Branches;
    }
    if (I.isTerminator() && !SawLoop && !Site.getFunction()->hasMinSize())
      SawLoop = Callee.isLoopHeader(*I.getParent());
    if (auto *Return = dyn_cast<ReturnInst>(&I))
      noteReturn(*Return);
    switch (S.Result) {
    case Fate::Ignored:
      return;
    case Fate::Folded:
      return skip(
          I, {!isa<PHINode, GetElementPtrInst, CastInst, ExtractValueInst>(I)});
    case Fate::Forwarded:
      skip(I, {1});
      return Body.add(Part::ForwardedLoad);
    case Fate::Promoted:
      return SlotUses.push_back(&I);
    case Fate::Repeated:
      return Repeats.push_back(&I);
    case Fate::Free:
      if (auto *Phi = dyn_cast<PHINode>(&I))
        return notePhi(*Phi);
      if (takesBytesThoughFree(I))
        Counter.count(I, Body);
      return;
    case Fate::Kept:
      Counter.count(I, Body);
      Leaving.MayThrow |= I.mayThrow() || isa<InvokeInst>(I);
      // The walk follows LLVM in overlooking these ways for a slot to escape.
      if (isa<StoreInst>(I))
        pin(I.getOperand(0));
      else if (auto *Copy = dyn_cast<MemIntrinsic>(&I);
               Copy && !W.values().constant(Copy->getLength()))
        for (Value *Arg : Copy->args())
          pin(Arg);
    }
  }

  void noteRest(const Region &Rest) {
    Body += Rest.call(Callee.machine());
    Leaving.Result = nullptr;
    if (!Callee.function().doesNotThrow()) {
      Leaving.MayThrow = true;
      Body.add(Part::InheritedInvoke, isa<InvokeInst>(Site));
    }
  }

  /// Settles what depended on the rest of the walk. Returns the bytes of the
  /// caller's slots that go away.
  uint64_t finish(ArrayRef<Known> Args, Parts &Caller) {
    const Outcome &Walked = W.outcome();
    for (SwitchShape Shape : Walked.Switches)
      countSwitch(Shape, Body);
    for (Instruction *Load : Repeats)
      if (Walked.LostRepeatedLoads)
        Counter.count(*Load, Body);
      else
        Body.add(Part::RepeatedLoad);
    for (Instruction *Use : SlotUses)
      if (isa<StoreInst>(Use))
        pin(Use->getOperand(0));

    uint64_t Freed = 0;
    SmallVector<int, 4> Promoted;
    for (auto [Index, Arg] : enumerate(Args)) {
      if (Arg.Slot != int(Index) || is_contained(Pinned, Arg.Slot) ||
          is_contained(Walked.EscapedSlots, Arg.Slot))
        continue;
      const AllocaInst &Slot = stackSlotOf(Site, Arg.Slot);
      if (std::optional<unsigned> Accesses = accessesIfPromotable(Slot, Site)) {
        Promoted.push_back(Arg.Slot);
        Caller.add(Part::CallerAccess, -int(*Accesses));
        Freed = growFrame(Freed, Slot, 1, Callee.layout());
      }
    }
    for (Instruction *Use : SlotUses)
      if (is_contained(
              Promoted,
              W.values()[Use->getOperand(isa<StoreInst>(Use) ? 1 : 0)].Slot)) {
        Body.add(Part::PromotedAccess);
        skip(*Use, {1});
      } else {
        Counter.count(*Use, Body);
      }
    for (const ResolvedCall &Direct : Walked.ResolvedCalls)
      skip(*Direct.Call, Direct.Target->empty() ? Cycles{1} : UsualCall);
    return Freed;
  }

  Parts Body;
  Exit Leaving;
  SmallVector<Shortcut, 4> Shortcuts;
  bool SawReturn = false;
  bool SawLoop = false;

private:
  void skip(const Instruction &I, Cycles Saved) {
    const BasicBlock *Block = I.getParent();
    if (IsOnTrunk || Trunk.contains(Block))
      Block = nullptr;
    if (Shortcuts.empty() || Shortcuts.back().Block != Block)
      Shortcuts.push_back({Block, {}});
    Shortcuts.back().Saved += Saved;
  }

  void pin(const Value *Pointer) {
    if (int Slot = W.values()[Pointer].Slot;
        Slot != Known::None && !is_contained(Pinned, Slot))
      Pinned.push_back(Slot);
  }

  SmallVector<Value *, 4> liveInputs(PHINode &Phi) const {
    SmallVector<Value *, 4> Inputs;
    for (Use &Input : Phi.incoming_values())
      if (!W.blocks().isDead(Phi.getIncomingBlock(Input), Phi.getParent()))
        Inputs.push_back(Input);
    return Inputs;
  }

  void notePhi(PHINode &Phi) {
    if (SmallVector<Value *, 4> Inputs = liveInputs(Phi); Inputs.size() > 1)
      for (Value *Input : Inputs)
        Counter.countPhiInput(Input, Body);
  }

  void noteReturn(ReturnInst &Return) {
    Value *Returned = Return.getReturnValue();
    Constant *Result = Returned ? W.values().constant(Returned) : nullptr;
    bool IsFirst = !std::exchange(SawReturn, true);
    Leaving.Result = IsFirst || Result == Leaving.Result ? Result : nullptr;
    if (auto *Phi = dyn_cast_if_present<PHINode>(Returned))
      Leaving.ConstantResults += count_if(liveInputs(*Phi), IsaPred<Constant>);
    else if (auto *Select = dyn_cast_if_present<SelectInst>(Returned))
      Leaving.ConstantResults +=
          count_if(Select->operands(), IsaPred<Constant>);
  }

  CallBase &Site;
  const Walk &W;
  CalleeFacts &Callee;
  const PartCounter Counter;
  SmallVector<Instruction *, 8> SlotUses;
  SmallVector<Instruction *, 4> Repeats;
  SmallVector<int, 4> Pinned;
  /// The blocks up to the first branch that is still open.
  SmallPtrSet<const BasicBlock *, 4> Trunk;
  bool IsOnTrunk = true;
};

Parts changeOfFrame(const CallBase &Site, CalleeFacts &Callee, const Growth &G,
                    uint64_t FreedBytes, bool LosesPad) {
  FrameAround Caller = frameAround(Site);
  const Frame &Inner = Callee.frame();
  Frame Merged = Caller.Without;
  if (unsigned Calls = G.Body[Part::Call]) {
    Merged.Calls += Calls;
    Merged.Live = std::max(Merged.Live, Caller.LiveAcross + Inner.Live);
  }
  // With other calls left, the registers that were saved mostly stay so.
  if (Merged.Calls)
    Merged.Live = std::max(Merged.Live, Caller.With.Live);
  Merged.Instructions += G.Walked.Kept;
  Merged.StackBytes =
      SaturatingAdd(Merged.StackBytes - std::min(Merged.StackBytes, FreedBytes),
                    G.Walked.StackBytes);
  Merged.StackAccesses +=
      G.Body[Part::StackAccess] + G.Body[Part::StackAddress];
  Merged.LandingPads += G.Body[Part::LandingPad];
  Merged.LandingPads -= LosesPad;

  Parts Change = Merged.parts(Callee.machine());
  return Change -= Caller.With.parts(Callee.machine());
}

} // namespace

std::optional<Growth> growthAt(CallBase &Site, CalleeFacts &Callee,
                               Frequencies &Freqs, FunctionAnalysisManager &FAM,
                               function_ref<bool(const Parts &)> IsTooLarge,
                               const Split *Cuts,
                               function_ref<void(Step, const Parts &)> Watch) {
  const Arguments Args =
      readArguments(Site, Callee.function(), Callee.layout());
  KnownMemory Memory(Site, Args);
  bool FollowsMemory = !Callee.survey().HasObstacle;
  Walk W(Site, Args, Callee, Freqs, FAM, FollowsMemory ? &Memory : nullptr,
         Cuts);
  BodyTally Tally(Site, W, Callee);
  for (unsigned Steps = 1; !W.outcome().Complete; ++Steps) {
    Step S = W.step();
    Tally.note(S);
    if (Watch)
      Watch(S, Tally.Body);
    if (IsTooLarge && Steps % StepsBetweenChecks == 0 && IsTooLarge(Tally.Body))
      return std::nullopt;
  }

  // The caller does not see what the callee writes to its own copy.
  Memory.clobber([&](int Object) {
    return FollowsMemory && W.outcome().Rests.empty() &&
           !Site.isByValArgument(Object);
  });

  Growth G;
  G.Walked = W.outcome();
  G.Returns = Tally.SawReturn;
  G.Loops = Tally.SawLoop;
  for (const Region *Rest :
       ArrayRef(G.Walked.Rests)
           .take_front(Cuts && Cuts->StartsOver ? 1 : G.Walked.Rests.size()))
    Tally.noteRest(*Rest);
  uint64_t Freed = Tally.finish(Args, G.Caller);
  G.Body = Tally.Body;
  G.Shortcuts = std::move(Tally.Shortcuts);
  G.CallerSteps = -G.Caller[Part::CallerAccess];
  CallerLoss Lost = lossOfCaller(Site, Args, Tally.Leaving, Memory,
                                 Callee.machine(), Callee.target());
  G.Caller -= Lost.Code;
  G.CallerSteps += Lost.Steps;

  const Arguments Parameters(Site.getFunction()->arg_size());
  Parts Call;
  PartCounter(Callee.machine(), Callee.target(), KnownValues(Parameters),
              nullptr)
      .count(Site, Call);
  G.Call -= Call;
  G.Frame =
      changeOfFrame(Site, Callee, G, Freed, G.Caller[Part::LandingPad] < 0);
  return G;
}

void addPartsOf(BasicBlock &Block, CalleeFacts &Facts, Parts &All) {
  const TargetTransformInfo &TTI = Facts.target();
  const Arguments Parameters(Facts.function().arg_size());
  const KnownValues Nothing(Parameters);
  PartCounter Counter(Facts.machine(), TTI, Nothing, nullptr);

  for (Instruction &I : Block) {
    if (Facts.isEphemeral(I))
      continue;
    if (auto *Phi = dyn_cast<PHINode>(&I)) {
      if (Phi->getNumIncomingValues() > 1)
        for (Value *Input : Phi->incoming_values())
          Counter.countPhiInput(Input, All);
      continue;
    }
    if (auto *Switch = dyn_cast<SwitchInst>(&I)) {
      unsigned Entries = 0;
      unsigned Clusters = TTI.getEstimatedNumberOfCaseClusters(
          *Switch, Entries, nullptr, nullptr);
      countSwitch({Entries, Clusters, true}, All);
    }
    bool Free = isa<ReturnInst>(I)   ? true
                : isa<BranchInst>(I) ? cast<BranchInst>(I).isUnconditional()
                : I.isCast() || isa<GetElementPtrInst, IntrinsicInst>(I)
                    ? TTI.getInstructionCost(
                          &I, TargetTransformInfo::TCK_SizeAndLatency) ==
                          TargetTransformInfo::TCC_Free
                    : false;
    if (!Free || takesBytesThoughFree(I))
      Counter.count(I, All);
  }
}

Parts partsOf(CalleeFacts &Facts) {
  Parts All = Facts.frame().parts(Facts.machine());
  int Returns = 0;
  for (BasicBlock &Block : Facts.function()) {
    addPartsOf(Block, Facts, All);
    Returns += isa<ReturnInst>(Block.back());
  }
  All.add(Part::ExtraReturn, std::max(Returns - 1, 0));
  return All;
}

} // namespace inlay
