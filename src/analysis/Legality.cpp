#include "analysis/Legality.h"
#include "analysis/CallAbi.h"
#include "support/Compat.h"
#include "llvm/Analysis/InlineCost.h"
#include "llvm/Analysis/TargetLibraryInfo.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace inlay {
namespace {

/// Attributes that vary from function to function and have no say in whether
/// two are compatible. Leaving one out of this list only costs time.
bool isNeutral(Attribute A) {
  switch (A.getKindAsEnum()) {
  case Attribute::Cold:
  case Attribute::Hot:
  case Attribute::InlineHint:
  case Attribute::Memory:
  case Attribute::MinSize:
  case Attribute::MustProgress:
  case Attribute::NoFree:
  case Attribute::NoRecurse:
  case Attribute::NoReturn:
  case Attribute::NoSync:
  case Attribute::NoUnwind:
  case Attribute::OptimizeForSize:
  case Attribute::UWTable:
  case Attribute::WillReturn:
    return true;
  default:
    return false;
  }
}

/// Whether the rules will read nothing but the two functions' attributes,
/// provided that both are for the same target.
bool isPlain(const CallBase &Call, const Function &Callee) {
  AttributeList AtSite = Call.getAttributes();
  if (Call.hasFnAttr(Attribute::AlwaysInline) ||
      AtSite.hasFnAttr(Attribute::NoInline) || Callee.isInterposable())
    return false;
  if (AtSite.hasAttrSomewhere(Attribute::ByVal) ||
      Callee.getAttributes().hasAttrSomewhere(Attribute::ByVal))
    return false;
  // AMDGPU also limits the number of blocks in the two together.
  return !compat::tripleOf(*Callee.getParent()).isAMDGPU();
}

bool callsItself(const Function &F) {
  return any_of(F.users(), [&](const User *U) {
    return isa<CallBase>(U) && cast<CallBase>(U)->getFunction() == &F;
  });
}

bool overflowsRecursiveCaller(const CallBase &Call, uint64_t Bytes,
                              const StackLimits &Limits) {
  return Bytes > Limits.RecursiveCaller && callsItself(*Call.getFunction());
}

bool overflowsAnyCaller(const CallBase &Call, uint64_t Bytes,
                        const StackLimits &Limits) {
  return Bytes > 0 &&
         Bytes > stackLimitOf(*Call.getFunction(), Limits).value_or(Bytes);
}

} // namespace

std::optional<uint64_t> stackLimitOf(const Function &Caller,
                                     const StackLimits &Limits) {
  if (Limits.AnyCaller)
    return Limits.AnyCaller;
  StringRef Text =
      Caller.getFnAttribute(InlineConstants::MaxInlineStackSizeAttributeName)
          .getValueAsString();
  uint64_t Limit = 0;
  return Text.getAsInteger(10, Limit) ? std::nullopt : std::optional(Limit);
}

AttributeRules::Ruling AttributeRules::check(CallBase &Call) {
  const Function *Callee = Call.getCalledFunction();
  if (!Callee)
    return Forbidden{Obstacle::IndirectCall};
  if (Callee->empty())
    return Forbidden{Obstacle::NoDefinition};
  if (!isPlain(Call, *Callee))
    return askLLVM(Call);

  // Where the targets differ, the backend goes on to read the callee's body.
  Signature From = signatureOf(*Call.getFunction());
  Signature To = signatureOf(*Callee);
  if (From.Strings != To.Strings)
    return askLLVM(Call);
  auto [Entry, IsNew] = Rulings.try_emplace({From.All, To.All});
  if (IsNew)
    Entry->second = askLLVM(Call);
  return Entry->second;
}

AttributeRules::Signature AttributeRules::signatureOf(const Function &F) {
  AttributeSet Attributes = F.getAttributes().getFnAttrs();
  auto [Entry, IsNew] = Signatures.try_emplace(Attributes);
  if (IsNew) {
    SmallVector<Attribute, 16> All;
    copy_if(Attributes, std::back_inserter(All),
            [](Attribute A) { return A.isStringAttribute() || !isNeutral(A); });
    ArrayRef<Attribute> Strings = ArrayRef(All).drop_until(
        [](Attribute A) { return A.isStringAttribute(); });
    Entry->second = {AttributeSet::get(F.getContext(), All),
                     AttributeSet::get(F.getContext(), Strings)};
  }
  return Entry->second;
}

AttributeRules::Ruling AttributeRules::askLLVM(CallBase &Call) {
  if (isKeptForAbi(Call))
    return Forbidden{Obstacle::ChangesAbi, /*DespiteAlwaysInline=*/true};
  Function *Callee = Call.getCalledFunction();
  std::optional<InlineResult> Answer = getAttributeBasedInliningDecision(
      Call, Callee, FAM.getResult<TargetIRAnalysis>(*Callee),
      [&](Function &F) -> const TargetLibraryInfo & {
        return FAM.getResult<TargetLibraryAnalysis>(F);
      });
  if (!Answer)
    return {};
  if (Answer->isSuccess())
    return Forced{};
  return Forbidden{obstacleFromStockWording(Answer->getFailureReason()),
                   Call.hasFnAttr(Attribute::AlwaysInline)};
}

bool isLastCall(const CallBase &Call, const Function &Callee) {
  return Callee.hasLocalLinkage() && Call.getCalledFunction() == &Callee &&
         Callee.hasOneLiveUse();
}

std::optional<Obstacle> obstacleAt(const CallBase &Call, const Function &Callee,
                                   const Outcome &Result,
                                   const StackLimits &Limits) {
  if (overflowsRecursiveCaller(Call, Result.StackBytes, Limits))
    return Obstacle::RecursiveCallerStack;
  if (Result.Blocker)
    return Result.Blocker;
  // Inlining the last call moves the body and does not copy it.
  if (Result.CallsNoDuplicate && !isLastCall(Call, Callee))
    return Obstacle::NoDuplicate;
  if (overflowsAnyCaller(Call, Result.StackBytes, Limits))
    return Obstacle::StackLimit;
  return std::nullopt;
}

bool mayMeetObstacle(const CallBase &Call, const Survey &Callee,
                     const StackLimits &Limits) {
  return Callee.HasObstacle ||
         overflowsRecursiveCaller(Call, Callee.StackBytes, Limits) ||
         overflowsAnyCaller(Call, Callee.StackBytes, Limits);
}

} // namespace inlay
