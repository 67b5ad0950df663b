#include "cost/Estimate.h"
#include "analysis/Growth.h"
#include "cost/BytePrices.h"
#include <cmath>

using namespace llvm;

namespace inlay {
namespace {

/// The most that the call, the frame and the caller's own code can save between
/// them. They are known only after the walk, so this is what lets it stop.
constexpr Bytes MaxSaving{200};

/// Code comes out a little worse as part of a larger function. This keeps a
/// body of kilobytes from moving for the sake of one prologue.
constexpr int CrowdingPercent = 1;

/// Without a profile, no loop is trusted to go round more often than this.
constexpr double MaxGuessedRounds = 4;
constexpr double MaxRounds = 1000;

// Whoever wants all figures has a callee read whole for each of its calls.
// Where its instructions times its calls are too many, a site gets only as far
// as a body that no allowance would pay for. Counting the calls takes time too,
// so a small callee is not checked.
constexpr unsigned MaxReading = 1 << 19;
constexpr unsigned MinInstructionsToCheck = 1024;
constexpr unsigned MinCallsToLimit = 64;
constexpr Bytes MaxBodyToRead{1024};
constexpr Bytes MaxBodyToReadWithProfile{8192};

bool isTooMuchToRead(CalleeFacts &Callee) {
  return Callee.instructions() >= MinInstructionsToCheck &&
         Callee.function().hasNUsesOrMore(
             std::max(MaxReading / Callee.instructions(), MinCallsToLimit));
}

Cycles cyclesSaved(const Growth &G, CalleeFacts &Callee, Frequencies &Freqs) {
  Function &F = Callee.function();
  double Inside = 0;
  // Frequencies take time, and code for `minsize` seldom gets to buy speed.
  for (auto [Block, Saved] : G.Shortcuts)
    if (Saved > Cycles{} && !(Block && F.hasMinSize()))
      Inside +=
          double(Saved.Value) *
          (Block ? std::min(Freqs.timesPerEntry(*Block),
                            F.hasProfileData() ? MaxRounds : MaxGuessedRounds)
                 : 1);
  Parts Gone = Callee.frame().parts(Callee.machine());
  Gone -= G.Call;
  return cyclesOf(Gone) + Cycles{G.CallerSteps + std::llround(Inside)};
}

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

  return {Change, {}, cyclesOf(G.Frame), clampedBytes(G.Walked.StackBytes)};
}

/// A rest takes a call and a frame again, and if it starts over, the head's
/// tests too.
void chargeForRests(Effect &Head, const Growth &G, const Split &Cuts,
                    CalleeFacts &Callee) {
  Cycles Again = cyclesOf(Callee.frame().parts(Callee.machine()));
  if (Cuts.StartsOver)
    Again += cyclesOf(G.Body).percent(50);
  bool IsCertain = !G.Returns || !G.Walked.Branches;
  double Lost = 0;
  for (const Region *Rest : G.Walked.Rests) {
    double Share = IsCertain ? 1 : Rest->Share;
    Head.RestShare += Share;
    Lost +=
        Share * double((Again + cyclesOf(Rest->call(Callee.machine()))).Value);
  }
  Head.Saved += Cycles{-std::llround(Lost)};
}

/// Whether the unread part of a callee could change the basis of a refusal.
bool mayHideObstacle(const CallBase &Call, const Survey &Callee,
                     const StackLimits &Stack) {
  return mayMeetObstacle(Call, Callee, Stack) || Callee.CallsParameter ||
         Callee.CallsComputedPointer;
}

} // namespace

Estimate estimateAt(CallBase &Call, std::optional<Bytes> Limit,
                    const StackLimits &Stack, Analyses &Shared,
                    const Split *Cuts) {
  Function &Callee = *Call.getCalledFunction();
  if (&Callee == Call.getFunction() && !(Cuts && Cuts->holds(Call.getParent())))
    return Forbidden{Obstacle::Recursion};

  CalleeFacts &Facts = Shared.factsOf(Callee);
  bool IsRationed = !Cuts && isTooMuchToRead(Facts);
  auto IsOverLimit = [&](const Parts &Body) {
    if (IsRationed)
      return bytesOf(Body, Facts.machine().Like) >
             (Call.getFunction()->hasProfileData() ? MaxBodyToReadWithProfile
                                                   : MaxBodyToRead);
    return Limit && bytesOf(Body, Facts.machine().Like) - MaxSaving >= *Limit &&
           (Cuts || !mayHideObstacle(Call, Facts.survey(), Stack));
  };
  std::optional<Growth> G =
      growthAt(Call, Facts, Shared.Freqs, Shared.FAM, IsOverLimit, Cuts);
  if (!G)
    return IsRationed ? Estimate(Forbidden{Obstacle::AnalysisLimit})
                      : OverLimit{};
  if (std::optional<Obstacle> Reason =
          obstacleAt(Call, Callee, G->Walked, Stack))
    return Forbidden{*Reason};
  Effect Result = effectOf(*G, Facts);
  Result.Saved = cyclesSaved(*G, Facts, Shared.Freqs);
  Result.HasLoop = G->Loops;
  if (Cuts)
    chargeForRests(Result, *G, *Cuts, Facts);
  return Result;
}

} // namespace inlay
