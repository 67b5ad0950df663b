#include "recording/Witness.h"
#include "recording/Bases.h"
#include "recording/Remedies.h"
#include "support/Compat.h"

using namespace llvm;

namespace inlay {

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
    if (const char *Objection = compat::objectionTo(Case.Call))
      return Into.add(
          Site,
          {.Basis = "failed",
           .Summary = Into.keep(Twine("LLVM cannot inline it: ") + Objection)},
          record::Decision::NotInlined);

  Testimony Said = testimonyOn(Case, V, Into);
  Into.add(Site, Said.Why, Said.Result);
}

} // namespace inlay
