#include "policy/Worth.h"

using namespace llvm;

namespace inlay {
namespace {

/// At equal size, the inlined call is the faster one.
constexpr Bytes AllowanceForTies{1};

// Bytes for each cycle saved at a site of weight one, and the most for any
// site. Chosen with `bench/run --set fit`: for -Os the least that keeps stock's
// speed, and for -O2 the most that keeps stock's size.
constexpr double SizeRate = 1.2;
constexpr double SizeMax = 60;
constexpr double SpeedRate = 15;
constexpr double SpeedMax = 600;
// The same with --profile.
constexpr double MeasuredSizeRate = 2;
constexpr double MeasuredSpeedRate = 75;
constexpr double MeasuredSpeedMax = 6000;

/// A loop that is inlined competes with the caller's own for registers, and is
/// unrolled and vectorised again. Its call was a small part of its time.
constexpr double TrustWithLoop = 0.35;
/// The backend keeps much of a rare path's frame off the other paths.
constexpr double LeastShareOfFrame = 0.25;

/// Keeps sums over many sites far from overflow.
constexpr double MaxWorth = 1e9;

struct Offer {
  double BytesPerCycle = 0;
  double Max = 0;
};

Offer offerFor(Goal Aim, bool Measured) {
  if (Aim == Goal::MinSize)
    return {};
  if (Aim == Goal::Size)
    return {Measured ? MeasuredSizeRate : SizeRate, SizeMax};
  return Measured ? Offer{MeasuredSpeedRate, MeasuredSpeedMax}
                  : Offer{SpeedRate, SpeedMax};
}

/// For each time that the call runs. The caller pays for a larger frame once
/// each time that it is entered, whether or not it gets as far as the call.
double netSaving(const Effect &Result, const Rate &Often) {
  auto Frame = double(Result.CallerFrame.Value);
  double Net =
      double(Result.Saved.Value) -
      (Frame / std::max(Often.PerEntry, Frame > 0 ? LeastShareOfFrame : 1));
  return Result.HasLoop ? Net * TrustWithLoop : Net;
}

} // namespace

Bytes Tariff::worthOf(const Effect &Result, const Rate &Often) const {
  Offer Ours = offerFor(Aim, Often.Measured);
  double Worth = netSaving(Result, Often) * Often.Weight * Ours.BytesPerCycle;
  // Only `speed` gives up bytes that it could save.
  Worth = std::clamp(Worth, Aim == Goal::Speed ? -Ours.Max : 0, MaxWorth);
  return AllowanceForTies + Bytes{int64_t(Worth)}.percent(EagerPercent);
}

Bytes Tariff::maxAllowance(bool HasProfile) const {
  return AllowanceForTies +
         Bytes{int64_t(offerFor(Aim, HasProfile).Max)}.percent(EagerPercent);
}

} // namespace inlay
