#include "policy/BytePolicy.h"
#include "analysis/CallAbi.h"
#include "cost/BytePrices.h"

using namespace llvm;

namespace inlay {
namespace {

/// Each site reads all the others, so this bounds the time for one decision. A
/// function is seldom worth as much as this many copies of it.
constexpr unsigned MaxSitesTogether = 32;

// A caller of up to this size may well be inlined itself, unless it takes in a
// slow path: a large callee that it seldom calls.
constexpr Bytes MaxFastPath{250};
constexpr Bytes MinSlowPath{60};
constexpr double MaxShareOfSlowPath = 0.35;
constexpr double MaxShareOfLoop = 0.7;

/// A walk may stop at \p Limit unless someone reads its figures.
std::optional<Bytes> stopAt(Bytes Limit, Detail Wanted) {
  return Wanted == Detail::Figures ? std::nullopt : std::optional(Limit);
}

bool isDeadConstant(const User *U) {
  const auto *C = dyn_cast<Constant>(U);
  return C && !isa<GlobalValue>(C) && !C->isConstantUsed();
}

} // namespace

Verdict BytePolicy::decide(CallBase &Call, Detail Wanted) {
  AttributeRules::Ruling Ruling = Shared.Attributes.check(Call);
  if (const auto *Yes = std::get_if<Forced>(&Ruling))
    return callThatChangesAbi(Call, Shared.FAM)
               ? Verdict(Forbidden{Obstacle::ChangesAbi, true})
               : Verdict(*Yes);
  if (const auto *No = std::get_if<Forbidden>(&Ruling))
    return Verdict(*No);

  Function &Caller = *Call.getFunction();
  std::optional<Sites> Others = otherSites(Call);
  Bytes Removal =
      Others ? Values.removalOf(Shared.factsOf(*Call.getCalledFunction()))
             : Bytes{};
  Bytes Limit =
      Removal + Values.tariffIn(Caller).maxAllowance(Caller.hasProfileData());
  Estimate Here =
      estimateAt(Call, stopAt(Limit, Wanted), Limits.stack(), Shared);
  if (const auto *No = std::get_if<Forbidden>(&Here))
    return Verdict(*No);
  const auto *Own = std::get_if<Effect>(&Here);
  if (!Own)
    return {false, ByBytes{}};

  const ByteFigures Alone = Values.figuresAt(Call, *Own);
  if (Others && Others->empty() && !Alone.pays() &&
      Alone.Change.total() < Removal)
    if (std::optional<Excess> Over = spoilsFastPath(Call, Alone))
      return Verdict(OverBudget{*Over, Alone});
  std::optional<ByteFigures> All =
      Alone.pays() || !Others ? Alone : addOtherSites(Alone, *Others, Removal);
  if (!All)
    return {false, ByBytes{Alone, {{unsigned(Others->size()) + 1, Removal}}}};
  if (!All->pays())
    return {false, ByBytes{All}};
  if (Others && Others->empty() && Alone.pays())
    All->Change.add(ByteEntry::Removal, -Removal);
  std::optional<Excess> Over = Limits.check(Call, *All);
  return Over ? Verdict(OverBudget{*Over, *All}) : Verdict(true, ByBytes{All});
}

std::optional<ByteFigures> BytePolicy::addOtherSites(const ByteFigures &Alone,
                                                     const Sites &Others,
                                                     Bytes Removal) {
  ByteFigures All = Alone;
  All.Change.add(ByteEntry::Removal, -Removal);
  for (CallBase *Site : Others) {
    if (!All.pays())
      return std::nullopt;
    const Function &Theirs = *Site->getFunction();
    Bytes Limit = All.surplus() +
                  Values.tariffIn(Theirs).maxAllowance(Theirs.hasProfileData());
    Estimate There = estimateAt(*Site, Limit, Limits.stack(), Shared);
    if (std::holds_alternative<Forbidden>(There))
      return Alone;
    const auto *Result = std::get_if<Effect>(&There);
    if (!Result)
      return std::nullopt;
    // A site that pays by itself is inlined whatever we decide here.
    All.Change.add(
        ByteEntry::OtherSites,
        std::max(Bytes{1} - Values.figuresAt(*Site, *Result).surplus(),
                 Bytes{}));
  }
  return Others.empty() || All.pays() ? std::optional(All) : std::nullopt;
}

std::optional<Excess> BytePolicy::spoilsFastPath(CallBase &Call,
                                                 const ByteFigures &Alone) {
  Function &Caller = *Call.getFunction();
  bool IsSlowPath = Alone.Often.PerEntry <
                        (Alone.HasLoop ? MaxShareOfLoop : MaxShareOfSlowPath) &&
                    Alone.Change.total() > MinSlowPath;
  bool MayBeCopied = !Caller.hasFnAttribute(Attribute::NoInline) &&
                     Caller.hasNUsesOrMore(Caller.hasLocalLinkage() ? 2 : 1);
  if (Values.tariffIn(Caller).Aim != Goal::Speed || !IsSlowPath ||
      !MayBeCopied || Caller.getInstructionCount() > MaxFastPath.Value)
    return std::nullopt;
  CalleeFacts &Facts = Shared.factsOf(Caller);
  if (bytesOf(Facts.parts(), Facts.machine().Like) > MaxFastPath)
    return std::nullopt;
  return Excess{Budget::FastPath, Alone.Change.total(), MinSlowPath};
}

std::optional<BytePolicy::Sites> BytePolicy::otherSites(CallBase &Call) {
  Function &Callee = *Call.getCalledFunction();
  if (!Callee.isDiscardableIfUnused() || Callee.hasAvailableExternallyLinkage())
    return std::nullopt;
  Sites Others;
  unsigned Uses = 0;
  for (Use &U : Callee.uses()) {
    if (isDeadConstant(U.getUser()))
      continue;
    auto *Site = dyn_cast<CallBase>(U.getUser());
    if (!Site || !Site->isCallee(&U) || ++Uses > MaxSitesTogether)
      return std::nullopt;
    if (Site == &Call || Site->getFunction()->hasAvailableExternallyLinkage())
      continue;
    AttributeRules::Ruling Ruling = Shared.Attributes.check(*Site);
    if (std::holds_alternative<Forbidden>(Ruling))
      return std::nullopt;
    if (!std::holds_alternative<Forced>(Ruling))
      Others.push_back(Site);
  }
  return Others;
}

} // namespace inlay
