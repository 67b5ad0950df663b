// The part of the walk that reads the callee's own calls.

#include "analysis/Fold.h"
#include "analysis/Walk.h"
#include "llvm/Analysis/TargetLibraryInfo.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;

namespace inlay {

Fate Walk::readCall(CallBase &Call) {
  Function *Direct = Call.getCalledFunction();
  Function *Target =
      Direct ? Direct : Values.becomes<Function>(Call.getCalledOperand());
  if (Target && Target->getFunctionType() != Call.getFunctionType())
    Target = nullptr;

  if (std::optional<Obstacle> Reason =
          obstacleIn(Call, Target, Callee.function()))
    return forbid(*Reason);
  Out.CallsNoDuplicate |= forbidsCopies(Call);

  if (Target) {
    if (Constant *Result = foldCall(Call, *Target, Values, DL))
      return vanish(Call, {.Equals = Result});
    if (Target->isIntrinsic() && isa<IntrinsicInst>(Call))
      return readIntrinsic(Call, Target->getIntrinsicID());
  }

  if (!Target || staysACall(Call, *Target)) {
    Out.CallArguments += Call.arg_size();
    if (Direct)
      Out.Calls.push_back(&Call);
    else if (Target)
      Out.ResolvedCalls.push_back({&Call, Target});
  }
  if ((!Clobbered || Memory) && !Call.onlyReadsMemory() &&
      (Direct || !Target || !Target->onlyReadsMemory()))
    clobberMemory();
  // Assembly may be empty, but no target makes a real call for free.
  if (Call.isInlineAsm())
    return readOpaque(Call);
  escapeOperands(Call);
  return Fate::Kept;
}

Fate Walk::readIntrinsic(CallBase &Call, Intrinsic::ID ID) {
  switch (ID) {
  case Intrinsic::lifetime_start:
  case Intrinsic::lifetime_end:
    return Fate::Free;
  case Intrinsic::launder_invariant_group:
  case Intrinsic::strip_invariant_group:
    return vanish(Call, {.Slot = Values[Call.getArgOperand(0)].Slot});
  case Intrinsic::memcpy:
  case Intrinsic::memmove:
  case Intrinsic::memset:
    // SROA can split these, so their slots do not escape.
    clobberMemory();
    if (Memory)
      Memory->clobber([&](int Object) {
        return Object != Values[Call.getArgOperand(0)].Object;
      });
    return Fate::Kept;
  case Intrinsic::load_relative:
    ++Out.RelativeLoads;
    return Fate::Kept;
  case Intrinsic::objectsize: // To be computed at run time, or it had folded.
    return Fate::Kept;
  default:
    if (!Clobbered && !Call.onlyReadsMemory() &&
        !cast<IntrinsicInst>(Call).isAssumeLikeIntrinsic())
      clobberMemory();
    return readOpaque(Call);
  }
}

bool Walk::staysACall(CallBase &Call, Function &Target) {
  // A fortified copy that is known to fit becomes the plain intrinsic.
  if (Call.arg_size() == 4) {
    auto *Length = Values.constant<ConstantInt>(Call.getArgOperand(2));
    auto *Room = Values.constant<ConstantInt>(Call.getArgOperand(3));
    if (Length && Room &&
        Length->getLimitedValue() <= Room->getLimitedValue()) {
      const TargetLibraryInfo &Library =
          FAM.getResult<TargetLibraryAnalysis>(Target);
      if (LibFunc Name{};
          Library.getLibFunc(Target, Name) && Library.has(Name) &&
          is_contained({LibFunc_memcpy_chk, LibFunc_memmove_chk,
                        LibFunc_mempcpy_chk, LibFunc_memset_chk},
                       Name))
        return false;
    }
  }
  return TTI.isLoweredToCall(&Target);
}

} // namespace inlay
