#include "policy/SizePolicy.h"
#include "cost/Removal.h"
#include "policy/Policies.h"

using namespace llvm;

namespace inlay {
namespace {

/// Each site reads all the others, so this bounds the time for one decision. A
/// function is seldom worth as much as this many copies of it.
constexpr unsigned MaxSitesTogether = 32;

/// At equal size, the inlined call is the faster one.
constexpr Bytes AllowanceForTies{1};

// What `optsize` pays for speed: for each cycle saved, so many bytes for each
// doubling of the site's rate above a floor. Chosen with
// `bench/run --set fit --flags=-Os` as the least that keeps stock's speed.
constexpr double BytesPerCycle = 0.5;
constexpr double FloorDoublings = -2;
constexpr double MaxDoublings = 12;
constexpr Bytes MaxForSpeed{60};

bool buysSpeed(const CallBase &Call) {
  return !Call.getFunction()->hasMinSize();
}

/// A walk may stop at \p Limit unless someone reads its figures.
std::optional<Bytes> stopAt(Bytes Limit, Detail Wanted) {
  return Wanted == Detail::Figures ? std::nullopt : std::optional(Limit);
}

bool isDeadConstant(const User *U) {
  const auto *C = dyn_cast<Constant>(U);
  return C && !isa<GlobalValue>(C) && !C->isConstantUsed();
}

} // namespace

Verdict SizePolicy::decide(CallBase &Call, Detail Wanted) {
  // Here, so that the moment does not depend on who is looking.
  if (buysSpeed(Call) && !Rates)
    Rates.emplace(*Call.getModule(), Shared.Freqs);
  AttributeRules::Ruling Ruling = Shared.Attributes.check(Call);
  if (const auto *Yes = std::get_if<Forced>(&Ruling))
    return Verdict(*Yes);
  if (const auto *No = std::get_if<Forbidden>(&Ruling))
    return Verdict(*No);

  std::optional<Sites> Others = otherSites(Call);
  Bytes Removal =
      Others ? savingOfRemoval(Shared.factsOf(*Call.getCalledFunction()))
             : Bytes{};
  Bytes Limit =
      Removal + AllowanceForTies + (buysSpeed(Call) ? MaxForSpeed : Bytes{});
  Estimate Here = estimateAt(Call, stopAt(Limit, Wanted), Stack, Shared);
  if (const auto *No = std::get_if<Forbidden>(&Here))
    return Verdict(*No);
  const auto *Own = std::get_if<Effect>(&Here);
  if (!Own)
    return {false, ByBytes{}};

  ByteFigures Alone{Own->Change, allowanceAt(Call, Own->Saved), Own->Saved};
  if (Alone.pays() || !Others)
    return {Alone.pays(), ByBytes{Alone}};
  return decideTogether(Alone, *Others, Removal, Wanted);
}

Verdict SizePolicy::decideTogether(const ByteFigures &Alone,
                                   const Sites &Others, Bytes Removal,
                                   Detail Wanted) {
  ByteFigures All = Alone;
  All.Change.add(ByteEntry::Removal, -Removal);
  for (CallBase *Site : Others) {
    if (Wanted != Detail::Figures && !All.pays())
      return {false, ByBytes{}};
    Estimate There =
        estimateAt(*Site, stopAt(All.Allowance - All.Change.total(), Wanted),
                   Stack, Shared);
    if (std::holds_alternative<Forbidden>(There))
      return {false, ByBytes{Alone}};
    const auto *Theirs = std::get_if<Effect>(&There);
    if (!Theirs)
      return {false, ByBytes{}};
    // A site that pays by itself is inlined whatever we decide here.
    All.Change.add(ByteEntry::OtherSites,
                   std::max(Theirs->Change.total(), Bytes{}));
  }
  return {All.pays(), ByBytes{All}};
}

std::optional<SizePolicy::Sites> SizePolicy::otherSites(CallBase &Call) {
  Function &Callee = *Call.getCalledFunction();
  if (!Callee.isDiscardableIfUnused() || Callee.hasAvailableExternallyLinkage())
    return std::nullopt;
  Sites Others;
  unsigned Uses = 0;
  for (Use &U : Callee.uses()) {
    if (isDeadConstant(U.getUser()))
      continue;
    auto *Site = dyn_cast<CallBase>(U.getUser());
    if (!Site || !Site->isCallee(&U) || ++Uses > MaxSitesTogether ||
        policyFor(*Site->getFunction(), Chosen) != PolicyName::Size)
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

Bytes SizePolicy::allowanceAt(CallBase &Call, Cycles Saved) {
  if (!Rates || !buysSpeed(Call))
    return AllowanceForTies;
  double Doublings = std::clamp(Rates->rateOf(Call).Doublings - FloorDoublings,
                                0.0, MaxDoublings);
  Bytes Worth{int64_t(double(Saved.Value) * Doublings * BytesPerCycle)};
  return AllowanceForTies + std::clamp(Worth, Bytes{}, MaxForSpeed);
}

} // namespace inlay
