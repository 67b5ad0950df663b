#include "analysis/CallRates.h"
#include "llvm/Analysis/BlockFrequencyInfo.h"
#include "llvm/Analysis/ProfileSummaryInfo.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/ProfileSummary.h"
#include <cmath>

using namespace llvm;

namespace inlay {
namespace {

/// Far beyond any rate that makes a difference, and far from overflow.
constexpr double MaxRate = 1e12;
/// How often a recursive function is entered for each call from outside.
constexpr double EntriesOfRecursion = 16;

// How much of each guessed doubling turns out to be real. Chosen with
// `bench/run --set fit --flags=-O2`.
constexpr double TrustInCallers = 0.2;
constexpr double TrustInLoops = 0.25;
constexpr double TrustInBranches = 0.12;
constexpr double TrustInUnlikely = 0.75;
/// No run of ordinary branches gets this low. It takes a hint, an exception or
/// a call that does not return.
constexpr double Unlikely = -9;
constexpr double MaxDoublings = 12;
constexpr double DoublingsForHint = 0.5;
/// Code that has objects to clean up is seldom an inner loop.
constexpr double DoublingsForInvoke = 0.7;
/// Of a function's many calls, few matter. This is for each doubling of them.
constexpr double DoublingsForSiblings = 0.4;

/// The logarithm, in straight lines between powers of two. Unlike the C
/// library's, it is the same on every host.
double doublings(double N) {
  int Exponent = 0;
  double Fraction = std::frexp(std::max(N, 1 / MaxRate), &Exponent);
  return Exponent + (2 * Fraction) - 2;
}

double fromDoublings(double N) {
  double Whole = std::floor(N);
  return std::ldexp(1 + N - Whole, int(Whole));
}

/// How many times the usual number of calls the callee of \p Site has.
double crowdOf(const CallBase &Site) {
  constexpr unsigned Usual = 8;
  constexpr unsigned Most = 256;
  unsigned Uses = 0;
  for (const Use &U [[maybe_unused]] : Site.getCalledOperand()->uses())
    if (++Uses == Most)
      break;
  return double(std::max(Uses, Usual)) / Usual;
}

double meanCount(const Module &M) {
  std::unique_ptr<ProfileSummary> Totals(
      ProfileSummary::getFromMD(M.getProfileSummary(/*IsCS=*/false)));
  if (!Totals || !Totals->getNumCounts())
    return 1;
  return std::max(double(Totals->getTotalCount()) / Totals->getNumCounts(),
                  1.0);
}

} // namespace

CallRates::CallRates(ArrayRef<Component> Module, Frequencies &Freqs)
    : Freqs(Freqs) {
  DenseMap<const Function *, double> Incoming;
  double Instructions = 1;
  for (const Component &C : reverse(Module)) {
    double Times = 0;
    for (Function *F : C.Members) {
      bool FromOutside = F->hasAddressTaken() || !F->isDiscardableIfUnused();
      Times = std::max(Times, Incoming.lookup(F) + FromOutside);
    }
    Times = std::min(C.Recursive ? Times * EntriesOfRecursion : Times, MaxRate);
    for (Function *F : C.Members) {
      Entries[keyOf(*F)] = Times;
      unsigned Size = F->getInstructionCount();
      TypicalDoublings += Size * doublings(std::max(Times, 1.0));
      Instructions += Size;
      for (Instruction &I : instructions(*F))
        if (auto *Call = dyn_cast<CallBase>(&I))
          if (Function *Callee = Call->getCalledFunction();
              Callee && !Callee->empty())
            Incoming[Callee] += Times * Freqs.timesPerEntry(*Call->getParent());
    }
  }
  TypicalDoublings /= Instructions;
  if (!Module.empty())
    UsualCount = meanCount(*Module.front().Members.front()->getParent());
}

Rate CallRates::rateOf(CallBase &Site) const {
  Function &Caller = *Site.getFunction();
  double PerEntry = Freqs.timesPerEntry(*Site.getParent());
  if (Freqs.isMeasured(Caller)) {
    ProfileSummaryInfo &Summary = *Freqs.summary(Caller);
    uint64_t Count =
        Summary.getProfileCount(Site, &Freqs.borrow(Caller)).value_or(0);
    return {double(Count) / UsualCount, PerEntry, true};
  }
  double Entered = doublings(entriesOf(Caller)) - TypicalDoublings;
  double Local = doublings(PerEntry);
  double Guess =
      (TrustInCallers * std::min(Entered, MaxDoublings)) +
      (TrustInLoops * std::clamp(Local, 0.0, MaxDoublings)) +
      (TrustInBranches * std::clamp(Local, Unlikely, 0.0)) +
      (TrustInUnlikely * std::min(Local - Unlikely, 0.0)) +
      (Site.hasFnAttr(Attribute::InlineHint) ? DoublingsForHint : 0) -
      (isa<InvokeInst>(Site) ? DoublingsForInvoke : 0) -
      (DoublingsForSiblings * doublings(crowdOf(Site)));
  return {fromDoublings(Guess), PerEntry, false};
}

} // namespace inlay
