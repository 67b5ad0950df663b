#include "analysis/SplitHazards.h"
#include "llvm/IR/EHPersonalities.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;

namespace inlay {
namespace {

/// A new function inherits the attributes of the old, and must not inherit
/// these duties.
bool hasSpecialEntry(const Function &F) {
  constexpr std::array<CallingConv::ID, 5> Plain{
      CallingConv::C, CallingConv::Fast, CallingConv::Cold,
      CallingConv::ARM_AAPCS, CallingConv::ARM_AAPCS_VFP};
  constexpr std::array<StringLiteral, 6> Duties{
      "interrupt", "signal",           "cmse_nonsecure_entry",
      "thunk",     "wasm-export-name", "no_caller_saved_registers"};
  return !is_contained(Plain, F.getCallingConv()) || F.hasGC() ||
         F.hasPrologueData() || F.hasPrefixData() ||
         F.hasFnAttribute(Attribute::Naked) ||
         any_of(F.getAttributes().getFnAttrs(),
                [&](Attribute A) {
                  return A.isStringAttribute() &&
                         (is_contained(Duties, A.getKindAsString()) ||
                          A.getKindAsString().starts_with("aarch64_"));
                }) ||
         any_of(F.args(), [](const Argument &A) {
           return A.hasInAllocaAttr() || A.hasPreallocatedAttr() ||
                  A.hasSwiftErrorAttr() || A.hasNestAttr();
         });
}

std::optional<SplitObstacle> obstacleInCall(const CallBase &Call) {
  if (Call.isMustTailCall())
    return SplitObstacle::MustTail;
  if (Call.hasFnAttr(Attribute::ReturnsTwice))
    return SplitObstacle::ReturnsTwice;
  if (Call.isConvergent() || Call.cannotDuplicate() || Call.hasDeoptState() ||
      Call.getType()->isTokenTy())
    return SplitObstacle::Unmovable;
  switch (Call.getIntrinsicID()) {
  case Intrinsic::eh_sjlj_setjmp:
    return SplitObstacle::ReturnsTwice;
  case Intrinsic::addressofreturnaddress:
  case Intrinsic::eh_dwarf_cfa:
  case Intrinsic::eh_return_i32:
  case Intrinsic::eh_return_i64:
  case Intrinsic::eh_unwind_init:
  case Intrinsic::frameaddress:
  case Intrinsic::localaddress:
  case Intrinsic::localescape:
  case Intrinsic::read_register:
  case Intrinsic::read_volatile_register:
  case Intrinsic::returnaddress:
  case Intrinsic::sponentry:
  case Intrinsic::stackrestore:
  case Intrinsic::stacksave:
  case Intrinsic::write_register:
    return SplitObstacle::TiedToFrame;
  case Intrinsic::icall_branch_funnel:
  case Intrinsic::pseudoprobe:
    return SplitObstacle::Unmovable;
  default:
    return std::nullopt;
  }
}

std::optional<SplitObstacle> obstacleAt(const Instruction &I) {
  if (isa<IndirectBrInst, CallBrInst>(I) || I.getParent()->hasAddressTaken())
    return SplitObstacle::ComputedJump;
  if (const auto *Alloca = dyn_cast<AllocaInst>(&I);
      Alloca && (!Alloca->isStaticAlloca() || Alloca->isSwiftError()))
    return SplitObstacle::TiedToFrame;
  if (const auto *Call = dyn_cast<CallBase>(&I))
    return obstacleInCall(*Call);
  return std::nullopt;
}

} // namespace

std::optional<SplitObstacle> obstacleToSplitting(const Function &F) {
  if (F.isVarArg())
    return SplitObstacle::VarArgs;
  if (F.isPresplitCoroutine())
    return SplitObstacle::Coroutine;
  if (F.hasFnAttribute(Attribute::ReturnsTwice))
    return SplitObstacle::ReturnsTwice;
  if (hasSpecialEntry(F))
    return SplitObstacle::Convention;
  if (F.hasPersonalityFn() &&
      isScopedEHPersonality(classifyEHPersonality(F.getPersonalityFn())))
    return SplitObstacle::Funclets;
  for (const Instruction &I : instructions(F))
    if (std::optional<SplitObstacle> Reason = obstacleAt(I))
      return Reason;
  return std::nullopt;
}

} // namespace inlay
