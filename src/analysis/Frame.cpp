#include "analysis/Frame.h"
#include "analysis/Hazards.h"
#include "analysis/PartCounter.h"
#include "llvm/IR/CFG.h"
#include "llvm/IR/Function.h"

using namespace llvm;

namespace inlay {
namespace {

/// Each site reads its caller, so this bounds the time for one decision.
constexpr unsigned MaxInstructions = 300;
/// What we assume of a longer function.
constexpr unsigned LiveInLongFunction = 10;
/// Slots beyond this need a longer displacement on most targets.
constexpr uint64_t NearStackBytes = 128;

/// Positions count instructions, and times count the calls before them.
struct Moment {
  unsigned Position = 0;
  unsigned Time = 0;
};

struct Range {
  Moment From;
  Moment To;
};

void countStack(const Instruction &I, Frame &Into) {
  if (const auto *Alloca = dyn_cast<AllocaInst>(&I))
    Into.StackBytes = growFrame(Into.StackBytes, *Alloca, 1, I.getDataLayout());
  Into.LandingPads += I.isEHPad();
  if (I.isLifetimeStartOrEnd() || isa<GetElementPtrInst>(I))
    return;
  ++Into.Instructions;
  if (Into.StackBytes)
    for (const Value *Operand : I.operands())
      Into.StackAccesses +=
          Operand->getType()->isPointerTy() &&
          isa<AllocaInst>(Operand->stripInBoundsConstantOffsets());
}

bool isLong(const Function &F) {
  unsigned Count = 0;
  for (const BasicBlock &Block : F)
    for (const Instruction &I : Block)
      if (!I.isDebugOrPseudoInst() && ++Count > MaxInstructions)
        return true;
  return false;
}

/// \p Site may be null.
FrameAround readShortFunction(const Function &F, const CallBase *Site) {
  Frame Whole{.NeedsUnwindEntry = F.needsUnwindTableEntry()};
  SmallVector<Range, 64> Ranges(F.arg_size());
  SmallDenseMap<const Value *, unsigned, 64> RangeOf;
  SmallDenseMap<const BasicBlock *, Moment, 16> Starts;
  std::optional<unsigned> SiteTime;
  Moment Now;

  for (const BasicBlock &Block : F) {
    ++Now.Position;
    Starts[&Block] = Now;
    for (const Instruction &I : Block) {
      if (I.isDebugOrPseudoInst())
        continue;
      countStack(I, Whole);
      for (const Value *Operand : I.operands()) {
        if (isa<GetElementPtrInst>(Operand))
          Operand = Operand->stripInBoundsConstantOffsets();
        if (const auto *Parameter = dyn_cast<Argument>(Operand))
          Ranges[Parameter->getArgNo()].To = Now;
        else if (isa<Instruction>(Operand))
          if (auto Found = RangeOf.find(Operand); Found != RangeOf.end())
            Ranges[Found->second].To = Now;
      }
      if (const auto *Call = dyn_cast<CallBase>(&I);
          Call && isRealCall(*Call) && !isTailCall(*Call)) {
        if (Call == Site)
          SiteTime = Now.Time;
        ++Now.Time;
      }
      if (!I.use_empty() && !isa<AllocaInst>(I)) {
        RangeOf[&I] = Ranges.size();
        Ranges.push_back({Now, Now});
      }
    }
    for (const BasicBlock *Next : successors(&Block))
      if (auto Head = Starts.find(Next);
          Head != Starts.end() && Head->second.Time < Now.Time)
        for (Range &R : Ranges)
          if (R.From.Position < Head->second.Position &&
              R.To.Position >= Head->second.Position)
            R.To = Now;
  }

  SmallVector<int, 32> Change(Now.Time + 1);
  for (const Range &R : Ranges) {
    ++Change[R.From.Time];
    --Change[R.To.Time];
  }
  Whole.Calls = Now.Time;
  FrameAround Result{Whole, Whole};
  Result.Without.Calls -= SiteTime.has_value();
  unsigned Live = 0;
  for (unsigned Time = 0; Time < Now.Time; ++Time) {
    Live += Change[Time];
    Result.With.Live = std::max(Result.With.Live, Live);
    if (Time == SiteTime)
      Result.LiveAcross = Live;
    else
      Result.Without.Live = std::max(Result.Without.Live, Live);
  }
  return Result;
}

} // namespace

Parts Frame::parts(const Machine &Target) const {
  int Saved = int(std::min(Live, Target.SavedRegisters));
  int Spilled = int(std::min(Live - Saved, 16U));
  Parts P;
  P.add(Part::Function);
  P.add(Part::CallFrame, Calls > 0);
  P.add(Part::StackFrame, StackBytes > 0 || Spilled > 0);
  P.add(Part::SavedRegister, Saved);
  P.add(Part::Spill, Spilled);
  P.add(Part::CrowdedInstruction,
        int(Instructions * uint64_t(std::min(Spilled, 4)) / 4));
  if (StackBytes > NearStackBytes)
    P.add(Part::FarStackAccess,
          int(StackAccesses - StackAccesses * NearStackBytes / StackBytes));
  P.add(Part::ExceptionTable, LandingPads > 0);
  if (NeedsUnwindEntry) {
    P.add(Part::UnwindEntry);
    P.add(Part::UnwindFrame, Calls > 0 || StackBytes > 0);
    P.add(Part::UnwindRegister, Saved);
  }
  return P;
}

Frame frameOf(const Function &F) {
  if (!isLong(F))
    return readShortFunction(F, nullptr).With;
  Frame Whole{.NeedsUnwindEntry = F.needsUnwindTableEntry()};
  for (const BasicBlock &Block : F)
    for (const Instruction &I : Block) {
      if (I.isDebugOrPseudoInst())
        continue;
      countStack(I, Whole);
      Whole.Calls += isa<CallBase>(I) && isRealCall(cast<CallBase>(I));
    }
  Whole.Live = Whole.Calls ? LiveInLongFunction : 0;
  return Whole;
}

FrameAround frameAround(const CallBase &Site) {
  const Function &F = *Site.getFunction();
  if (!isLong(F))
    return readShortFunction(F, &Site);
  Frame Assumed{.Calls = 1,
                .Live = LiveInLongFunction,
                .Instructions = MaxInstructions,
                .StackBytes = 2 * NearStackBytes,
                .LandingPads = F.hasPersonalityFn() ? 2U : 0U,
                .NeedsUnwindEntry = F.needsUnwindTableEntry()};
  return {Assumed, Assumed, 0};
}

} // namespace inlay
