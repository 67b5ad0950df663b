#include "recording/Witness.h"
#include "recording/Bases.h"
#include "recording/Remedies.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace llvm;

namespace inlay {
namespace {

/// LLVM has a few objections of its own to a call that was accepted.
InlineResult canInline(const CallBase &Call) {
  InlineFunctionInfo Unused;
  return CanInlineCallSite(Call, Unused);
}

} // namespace

Testimony testimonyOn(const Hearing &Case, const Verdict &V, Recorder &Into) {
  Testimony Said = describeBasis(Case, V, Into);
  // Nobody edits the system's headers, where most calls of C++ are.
  if (Into.isOwn(Case.Call))
    Said.Why.Remedies = confirmedRemedies(Case, V, Into);
  return Said;
}

void witness(const Hearing &Case, const Verdict &V, Recorder &Into) {
  OnlyLooking Reader(Case.Shared);
  record::Writer::Row Site = Into.describe(Case.Call, &Case.Shared.Freqs);
  if (V.shouldInline())
    if (InlineResult Can = canInline(Case.Call); !Can.isSuccess())
      return Into.add(Site,
                      {.Basis = "failed",
                       .Summary = Into.keep(Twine("LLVM cannot inline it: ") +
                                            Can.getFailureReason())},
                      record::Decision::NotInlined);

  Testimony Said = testimonyOn(Case, V, Into);
  Into.add(Site, Said.Why, Said.Result);
}

} // namespace inlay
