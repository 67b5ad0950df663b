#include "decision/Obstacle.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace inlay {
namespace {

struct Wording {
  Obstacle Reason;
  StringLiteral Usual;
  StringLiteral AlwaysInline = Usual;
};

constexpr Wording Wordings[] = {
    {Obstacle::IndirectCall, "indirect call"},
    {Obstacle::NoDefinition, "unavailable definition"},
    {Obstacle::UnsplitCoroutine, "unsplited coroutine call"},
    {Obstacle::ByValAddressSpace,
     "byval arguments without alloca address space"},
    {Obstacle::ConflictingAttributes, "conflicting attributes"},
    {Obstacle::OptNoneCaller, "optnone attribute"},
    {Obstacle::NullPointerRules, "nullptr definitions incompatible"},
    {Obstacle::Interposable, "interposable"},
    {Obstacle::NoInlineCallee, "noinline function attribute"},
    {Obstacle::NoInlineSite, "noinline call site attribute"},
    {Obstacle::LoaderReplaceable, "loader replaceable function attribute"},
    {Obstacle::OtherAttribute, "forbidden by an attribute"},
    {Obstacle::ChangesAbi,
     "a call inside it would pass vectors in other registers"},
    {Obstacle::AnalysisLimit, "past the limit of the analysis"},
    {Obstacle::Recursion, "recursive", "recursive call"},
    {Obstacle::ReturnsTwice, "exposes returns twice",
     "exposes returns-twice attribute"},
    {Obstacle::IndirectBranch, "indirect branch", "contains indirect branches"},
    {Obstacle::BlockAddress, "blockaddress used outside of callbr"},
    {Obstacle::BranchFunnel, "uninlinable intrinsic",
     "disallowed inlining of @llvm.icall.branch.funnel"},
    {Obstacle::LocalEscape, "uninlinable intrinsic",
     "disallowed inlining of @llvm.localescape"},
    {Obstacle::VarArgs, "varargs",
     "contains VarArgs initialized with va_start"},
    {Obstacle::DynamicAlloca, "dynamic alloca"},
    {Obstacle::NoDuplicate, "noduplicate"},
    {Obstacle::StackLimit, "stacksize"},
    {Obstacle::RecursiveCallerStack,
     "recursive and allocates too much stack space"},
};

constexpr bool listsEveryObstacleInOrder() {
  size_t Expected = 0;
  for (const Wording &W : Wordings)
    if (static_cast<size_t>(W.Reason) != Expected++)
      return false;
  return Expected == static_cast<size_t>(Obstacle::RecursiveCallerStack) + 1;
}
static_assert(listsEveryObstacleInOrder());

} // namespace

StringRef stockWording(Obstacle Reason, bool AlwaysInline) {
  const Wording &W = Wordings[static_cast<size_t>(Reason)];
  return AlwaysInline ? W.AlwaysInline : W.Usual;
}

Obstacle obstacleFromStockWording(StringRef Text) {
  const Wording *Found = find_if(
      Wordings, [&](const Wording &W) { return W.AlwaysInline == Text; });
  return Found == std::end(Wordings) ? Obstacle::OtherAttribute : Found->Reason;
}

} // namespace inlay
