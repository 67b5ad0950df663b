#include "decision/Ledger.h"
#include "llvm/Support/ErrorHandling.h"

using namespace llvm;

namespace inlay {

StringRef nameOf(InitialEntry Entry) {
  switch (Entry) {
  case InitialEntry::CallSetup:
    return "call set-up";
  case InitialEntry::LastCallBonus:
    return "last call to a local function";
  case InitialEntry::ColdConvention:
    return "cold calling convention";
  }
  llvm_unreachable("every entry has a name");
}

StringRef nameOf(BodyEntry Entry) {
  switch (Entry) {
  case BodyEntry::Instructions:
    return "instructions";
  case BodyEntry::CallArguments:
    return "arguments of calls";
  case BodyEntry::Calls:
    return "calls";
  case BodyEntry::SoftFloat:
    return "floating point in software";
  case BodyEntry::Switches:
    return "switches";
  case BodyEntry::RelativeLoads:
    return "relative loads";
  case BodyEntry::MemoryAccesses:
    return "memory accesses";
  case BodyEntry::LostPromotions:
    return "uses of stack slots that stay in memory";
  case BodyEntry::LostRepeatedLoads:
    return "repeated loads that stay";
  case BodyEntry::ResolvedCalls:
    return "indirect calls that become direct";
  case BodyEntry::Loops:
    return "loops";
  case BodyEntry::CostAttribute:
    return "cost set by an attribute";
  case BodyEntry::RecursiveCycle:
    return "call copied out of a recursive cycle";
  }
  llvm_unreachable("every entry has a name");
}

StringRef nameOf(ThresholdEntry Entry) {
  switch (Entry) {
  case ThresholdEntry::Base:
    return "base";
  case ThresholdEntry::BeforeUnreachable:
    return "call before unreachable";
  case ThresholdEntry::OptimizeForSize:
    return "caller optimised for size";
  case ThresholdEntry::InlineHint:
    return "inline hint";
  case ThresholdEntry::HotSite:
    return "hot site";
  case ThresholdEntry::LocallyHotSite:
    return "locally hot site";
  case ThresholdEntry::ColdSite:
    return "cold site";
  case ThresholdEntry::HotCallee:
    return "hot callee";
  case ThresholdEntry::ColdCallee:
    return "cold callee";
  case ThresholdEntry::Target:
    return "target";
  case ThresholdEntry::SingleBlockBonus:
    return "callee does not branch";
  case ThresholdEntry::VectorBonus:
    return "vector code";
  case ThresholdEntry::ThresholdAttribute:
    return "threshold set by an attribute";
  }
  llvm_unreachable("every entry has a name");
}

StringRef nameOf(ByteEntry Entry) {
  switch (Entry) {
  case ByteEntry::Body:
    return "body";
  case ByteEntry::Call:
    return "call";
  case ByteEntry::Frame:
    return "frame";
  case ByteEntry::CallerCode:
    return "caller's code";
  case ByteEntry::Crowding:
    return "crowding";
  case ByteEntry::OtherSites:
    return "other sites";
  case ByteEntry::Removal:
    return "callee removed";
  }
  llvm_unreachable("every entry has a name");
}

} // namespace inlay
