#include "analysis/CallRates.h"
#include "llvm/ADT/SCCIterator.h"
#include "llvm/Analysis/BlockFrequencyInfo.h"
#include "llvm/Analysis/CallGraph.h"
#include "llvm/Analysis/ProfileSummaryInfo.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/xxhash.h"
#include <cmath>

using namespace llvm;

namespace inlay {
namespace {

/// Far beyond any rate that makes a difference, and far from overflow.
constexpr double MaxRate = 1e12;
/// How often a recursive function is entered for each call from outside.
constexpr double EntriesOfRecursion = 16;
/// How far a profile's least hot count lies above typical code.
constexpr double DoublingsWhenHot = 4;

/// The logarithm, in straight lines between powers of two. Unlike the C
/// library's, it is the same on every host.
double doublings(double N) {
  int Exponent = 0;
  double Fraction = std::frexp(std::max(N, 1 / MaxRate), &Exponent);
  return Exponent + (2 * Fraction) - 2;
}

uint64_t keyOf(const Function &F) { return xxh3_64bits(F.getName()) >> 1; }

double timesPerEntry(CallBase &Site, Frequencies &Freqs) {
  if (Site.getParent()->isEntryBlock())
    return 1;
  BlockFrequencyInfo &Blocks = Freqs.borrow(*Site.getFunction());
  return double(Blocks.getBlockFreq(Site.getParent()).getFrequency()) /
         double(Blocks.getEntryFreq().getFrequency());
}

struct Cycle {
  SmallVector<Function *, 1> Members;
  bool Recursive;
};

/// Callees first. Most cycles are one function that does not recurse.
std::vector<Cycle> cyclesOf(Module &M) {
  CallGraph Graph(M);
  std::vector<Cycle> Cycles;
  for (auto It = scc_begin(&Graph); !It.isAtEnd(); ++It) {
    Cycle C{{}, It.hasCycle()};
    for (CallGraphNode *Node : *It)
      if (Function *F = Node->getFunction(); F && !F->empty())
        C.Members.push_back(F);
    if (!C.Members.empty())
      Cycles.push_back(std::move(C));
  }
  return Cycles;
}

} // namespace

CallRates::CallRates(Module &M, Frequencies &Freqs) : Freqs(Freqs) {
  DenseMap<const Function *, double> Incoming;
  double Instructions = 1;
  const std::vector<Cycle> Cycles = cyclesOf(M);
  for (const Cycle &C : reverse(Cycles)) {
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
            Incoming[Callee] += Times * timesPerEntry(*Call, Freqs);
    }
  }
  TypicalDoublings /= Instructions;
}

Rate CallRates::rateOf(CallBase &Site) const {
  Function &Caller = *Site.getFunction();
  if (Freqs.hasProfile(Caller) && Caller.hasProfileData()) {
    ProfileSummaryInfo &Summary = *Freqs.summary(Caller);
    uint64_t Count =
        Summary.getProfileCount(Site, &Freqs.borrow(Caller)).value_or(0);
    uint64_t Hot = std::max<uint64_t>(Summary.getOrCompHotCountThreshold(), 1);
    return {doublings(double(Count) / double(Hot)) + DoublingsWhenHot, true};
  }
  double Times =
      Entries.lookup_or(keyOf(Caller), 1) * timesPerEntry(Site, Freqs);
  return {doublings(Times) - TypicalDoublings, false};
}

} // namespace inlay
