#include "recording/Heads.h"
#include "record/Names.h"
#include "recording/Pipeline.h"
#include "llvm/IR/DebugInfoMetadata.h"
#include <cmath>

using namespace llvm;

namespace inlay {
namespace {

constexpr StringLiteral Topic = "split";

SmallVector<record::Note, 0> notesOn(const Function &F,
                                     ArrayRef<unsigned> Lines, Recorder &Into) {
  StringRef File = Into.noteAt(F, "", "").File;
  return to_vector<0>(map_range(Lines, [&](unsigned Line) {
    return record::Note{"head", "", File, Line};
  }));
}

/// What a later refusal of \p F is to say.
Recorder::SplitStory storyOf(const Function &F, const SplitVerdict &V,
                             Recorder &Into) {
  if (const auto *Reason = std::get_if<SplitObstacle>(&V))
    return {Into.keep("the callee is not split, because " + describe(*Reason))};
  const auto *Plan = std::get_if<SplitPlan>(&V);
  if (!Plan)
    return {"the callee is not split, because it has no head that pays at any "
            "of its calls"};
  if (Plan->pays())
    return {"the callee's head is inlined at other calls, and does not pay or "
            "fit here",
            notesOn(F, linesOfHead(F, Plan->How), Into)};
  return {Into.keep("the callee is not split, because that costs " +
                    Twine(Plan->Cost.Value) + " bytes, and its head gains " +
                    Twine(Plan->Gain.Value) + " at " +
                    Twine(Plan->Sites.size()) +
                    (Plan->Sites.size() == 1 ? " call" : " calls")),
          notesOn(F, linesOfHead(F, Plan->How), Into)};
}

record::Note noteOnWhole(const Hearing &Case, Recorder &Into) {
  Verdict Whole = Case.Judges.decide(Case.Call, Detail::Figures);
  const ByteFigures *Figures = Whole.byteFigures();
  if (!Figures)
    return {"whole", "the whole callee cannot be inlined here"};
  return {"whole", Into.keep("the whole callee would cost " +
                             Twine(Figures->Change.total().Value) +
                             " bytes, against an allowance of " +
                             Twine(Figures->Allowance.Value))};
}

} // namespace

SplitWitness::SplitWitness(Function &F, const SplitVerdict &V, Analyses &Shared,
                           Policies &Judges)
    : Into(recorderOf(F, Shared.FAM)) {
  if (!Into)
    return;
  Into->Splits[F.getName()] = storyOf(F, V, *Into);
  const auto *Plan = std::get_if<SplitPlan>(&V);
  if (!Plan || !Plan->pays())
    return;
  Into->nextRound();
  OnlyLooking Reader(Shared);
  for (const HeadSite &Site : Plan->Sites) {
    Hearing Case{*Site.Call, Shared, Judges, &Plan->How};
    Sites.push_back({Into->describe(Case.Call, &Shared.Freqs),
                     testimonyOn(Case, Site.verdict(), *Into).Why});
    Sites.back().Why.Notes.push_back(noteOnWhole(Case, *Into));
  }
}

void SplitWitness::inlined(size_t Index) {
  if (Into)
    Into->add(Sites[Index].Site, Sites[Index].Why,
              record::Decision::PartlyInlined);
}

bool continuesHead(const CallBase &Call) {
  const Function *Callee = Call.getCalledFunction();
  if (!Callee || !callsRest(Call))
    return false;
  if (Callee->hasFnAttribute(RestMark))
    return true;
  // A slow path has the same mark as a head that starts over, but only the
  // latter is written inside its own callee.
  const DISubprogram *Home = Callee->getSubprogram();
  if (!Home || !Call.getDebugLoc())
    return false;
  const DISubprogram *From = Call.getDebugLoc()->getScope()->getSubprogram();
  return From->getFile() == Home->getFile() &&
         From->getLine() == Home->getLine() &&
         From->getName() == Home->getName();
}

bool callsOwnRest(const Instruction &I) {
  const auto *Call = dyn_cast<CallBase>(&I);
  const Function *Rest = Call ? Call->getCalledFunction() : nullptr;
  return Rest && Rest->hasFnAttribute(RestMark) &&
         record::originalOf(Rest->getName()) ==
             record::originalOf(I.getFunction()->getName());
}

void addHead(record::Reasons &Why, const Function &Callee,
             ArrayRef<unsigned> Lines, int RestPercent, Recorder &Into) {
  Why.Head = notesOn(Callee, Lines, Into);
  Why.Figures.push_back(
      {"percent of calls that reach the rest", Into.keep(Twine(RestPercent))});
}

void addEarlierSplit(record::Reasons &Why, const Hearing &Case,
                     ArrayRef<BasicBlock *> Exits, Recorder &Into) {
  Split Made;
  double Share = 0;
  for (BasicBlock *Exit : Exits) {
    Share += Case.Shared.Freqs.timesPerEntry(*Exit);
    // The call stands at the first line of the rest.
    if (!Exit->isEntryBlock())
      Made.Regions.emplace_back().Blocks = {Exit};
  }
  addHead(Why, Case.callee(), linesOfHead(Case.callee(), Made),
          int(std::lround(100 * std::min(Share, 1.0))), Into);
  Why.Notes.push_back({Topic, "the callee has been split already, so the "
                              "figures are those of its head"});
}

void addDeclinedSplit(record::Reasons &Why, const Hearing &Case,
                      Recorder &Into) {
  auto Story = Into.Splits.find(Case.callee().getName());
  if (Story == Into.Splits.end() || callsRest(Case.Call) ||
      !Case.scales().Heads.mayTakeHead(Case.Call))
    return;
  Why.Notes.push_back({Topic, Story->second.Text});
  Why.Head = Story->second.Head;
}

} // namespace inlay
