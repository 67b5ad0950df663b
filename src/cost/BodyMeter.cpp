#include "cost/BodyMeter.h"
#include "analysis/Arguments.h"
#include "cost/Terms.h"
#include "llvm/Analysis/TargetTransformInfo.h"

using namespace llvm;

namespace inlay {
namespace {

/// A test is a comparison and a branch. A table entry counts as an instruction.
int64_t instructionsIn(SwitchShape Switch) {
  int64_t Clusters = Switch.Clusters;
  if (Switch.TableEntries > 0) // A load and a jump, after a test of the range.
    return int64_t(Switch.TableEntries) + 2 + (Switch.HasDefault ? 2 : 0);
  if (Clusters <= 3) // A chain of tests. Without a default the last is certain.
    return 2 * std::max<int64_t>(Clusters - !Switch.HasDefault, 0);
  return 2 * (Clusters + Clusters / 2 - 1); // A balanced tree of tests.
}

template <typename List> auto unpriced(const List &Items, unsigned &Priced) {
  return ArrayRef(Items).drop_front(std::exchange(Priced, Items.size()));
}

} // namespace

void BodyMeter::priceNewItems(const Outcome &Result) {
  const Function &Caller = *Site.getFunction();
  for (const CallBase *Call : unpriced(Result.Calls, Priced.Calls))
    Items.add(BodyEntry::Calls, callPenalty(*Call, Caller, TTI, Prices));
  for (const ResolvedCall &Resolved :
       unpriced(Result.ResolvedCalls, Priced.ResolvedCalls))
    if (Credit)
      Items.add(BodyEntry::ResolvedCalls, -Credit(Resolved));
    else
      Items.add(BodyEntry::Calls,
                callPenalty(*Resolved.Call, Caller, TTI, Prices));
  for (SwitchShape Switch : unpriced(Result.Switches, Priced.Switches))
    Items.add(BodyEntry::Switches, Prices.Instruction * instructionsIn(Switch));
  for (int Slot : unpriced(Result.EscapedSlots, Priced.EscapedSlots))
    Items.add(BodyEntry::LostPromotions,
              {TTI.getCallerAllocaCost(&Site, &stackSlotOf(Site, Slot))});
}

} // namespace inlay
