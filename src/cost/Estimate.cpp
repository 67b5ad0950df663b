#include "cost/Estimate.h"
#include "analysis/Growth.h"
#include "cost/BytePrices.h"

using namespace llvm;

namespace inlay {
namespace {

/// The most that the call, the frame and the caller's own code can save between
/// them. They are known only after the walk, so this is what lets it stop.
constexpr Bytes MaxSaving{200};

/// Code comes out a little worse as part of a larger function. This keeps a
/// body of kilobytes from moving for the sake of one prologue.
constexpr int CrowdingPercent = 1;

Effect effectOf(const Growth &G, CalleeFacts &Callee) {
  Family Target = Callee.machine().Like;
  ByteLedger Change;
  Change.add(ByteEntry::Call, bytesOf(G.Call, Target));
  Change.add(ByteEntry::Frame, bytesOf(G.Frame, Target));
  Change.add(ByteEntry::CallerCode, bytesOf(G.Caller, Target));
  Change.moveTo(ByteEntry::CallerCode, std::max(Change.total(), -MaxSaving));
  Bytes Body = bytesOf(G.Body, Target);
  Change.add(ByteEntry::Body, Body);
  Change.add(ByteEntry::Crowding, Body.percent(CrowdingPercent));

  Parts Gone = Callee.frame().parts(Callee.machine());
  Gone -= G.Call;
  Gone -= G.Caller;
  Cycles Folded{G.Simplified + G.Body[Part::PromotedAccess] +
                G.Body[Part::ForwardedLoad]};
  return {Change, cyclesOf(Gone) + Folded};
}

/// Whether the unread part of a callee could change the basis of a refusal.
bool mayHideObstacle(const CallBase &Call, const Survey &Callee,
                     const StackLimits &Stack) {
  return mayMeetObstacle(Call, Callee, Stack) || Callee.CallsParameter ||
         Callee.CallsComputedPointer;
}

} // namespace

Estimate estimateAt(CallBase &Call, std::optional<Bytes> Limit,
                    const StackLimits &Stack, Analyses &Shared) {
  Function &Callee = *Call.getCalledFunction();
  if (&Callee == Call.getFunction())
    return Forbidden{Obstacle::Recursion};

  CalleeFacts &Facts = Shared.factsOf(Callee);
  auto IsOverLimit = [&](const Parts &Body) {
    return Limit && bytesOf(Body, Facts.machine().Like) - MaxSaving >= *Limit &&
           !mayHideObstacle(Call, Facts.survey(), Stack);
  };
  std::optional<Growth> G =
      growthAt(Call, Facts, Shared.Freqs, Shared.FAM, IsOverLimit);
  if (!G)
    return OverLimit{};
  if (std::optional<Obstacle> Reason =
          obstacleAt(Call, Callee, G->Walked, Stack))
    return Forbidden{*Reason};
  return effectOf(*G, Facts);
}

} // namespace inlay
