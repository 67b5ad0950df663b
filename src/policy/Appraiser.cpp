#include "policy/Appraiser.h"
#include "analysis/Sharing.h"
#include "cost/Removal.h"

using namespace llvm;

namespace inlay {
namespace {

/// LLVM's threshold at -O2.
constexpr int OrdinaryThreshold = 225;

} // namespace

PolicyName policyFor(const Function &Caller, PolicyName Chosen) {
  if (Chosen != PolicyName::Auto)
    return Chosen;
  return Caller.hasOptSize() ? PolicyName::Size : PolicyName::Speed;
}

Appraiser::Appraiser(ArrayRef<Component> Module, Frequencies &Freqs,
                     PolicyName Chosen, const ClassicSettings &Settings,
                     bool BeforeLink)
    : Chosen(Chosen),
      EagerPercent(std::clamp(Settings.Thresholds.DefaultThreshold, 0, 100000) *
                   100 / OrdinaryThreshold),
      BeforeLink(BeforeLink) {
  if (any_of(Module, [&](const Component &C) {
        return any_of(C.Members,
                      [&](Function *F) { return tariffIn(*F).buysSpeed(); });
      }))
    Rates.emplace(Module, Freqs);
}

Tariff Appraiser::tariffIn(const Function &Caller) const {
  // The thresholds of -Os and -Oz say nothing about how eager `speed` is to be.
  if (policyFor(Caller, Chosen) == PolicyName::Speed)
    return {Goal::Speed, Caller.hasOptSize() ? 100 : EagerPercent};
  return {Caller.hasMinSize() ? Goal::MinSize : Goal::Size};
}

Tariff Appraiser::tariffAt(const CallBase &Call) const {
  // A rest was left out to save bytes, and comes back only if that saves more.
  return callsRest(Call) ? Tariff{Goal::MinSize}
                         : tariffIn(*Call.getFunction());
}

ByteFigures Appraiser::figuresAt(CallBase &Call, const Effect &Result) const {
  Tariff Prices = tariffAt(Call);
  Rate Often = Rates && Prices.buysSpeed() ? Rates->rateOf(Call) : Rate{};
  Bytes Worth = Prices.worthOf(Result, Often);
  return {.Change = Result.Change,
          .Allowance = std::min(Worth, Prices.maxAllowance(Often.Measured)),
          .Saved = Result.Saved,
          .Often = Often,
          .Stack = Result.Stack,
          .Worth = Worth,
          .CallerFrame = Result.CallerFrame,
          .HasLoop = Result.HasLoop};
}

Bytes Appraiser::removalOf(CalleeFacts &Callee) const {
  // The link will know what we can only guess. But it has to keep, and export,
  // whatever the shared C++ library defines too.
  const Function &F = Callee.function();
  return BeforeLink && !F.hasLocalLinkage() && !isInSharedLibrary(F)
             ? Bytes{}
             : savingOfRemoval(Callee);
}

void Appraiser::adopt(const Function &Rest, const Function &Head,
                      double Share) {
  if (Rates)
    Rates->adopt(Rest, Head, Share);
}

} // namespace inlay
