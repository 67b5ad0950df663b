#include "plugin/HostOptions.h"
#include "llvm/IR/DiagnosticHandler.h"
#include "llvm/Remarks/RemarkStreamer.h"
#include "llvm/Support/CommandLine.h"

using namespace llvm;

namespace inlay {
namespace {

/// The value of one of LLVM's flags, if it was given. \p T must be the type
/// that `opt --help-hidden` shows for it.
template <typename T> std::optional<T> given(StringRef Name) {
  cl::Option *Flag = cl::getRegisteredOptions().lookup(Name);
  if (!Flag || Flag->getNumOccurrences() == 0)
    return std::nullopt;
  return static_cast<cl::opt<T> *>(Flag)->getValue();
}

template <typename T, typename Field> void take(StringRef Name, Field &Into) {
  if (std::optional<T> Flag = given<T>(Name)) {
    T Value = *Flag;
    Into = Value;
  }
}

} // namespace

ClassicSettings classicSettingsFromHost(const InlineParams &Thresholds) {
  ClassicSettings S{Thresholds};
  if (!S.Thresholds.EnableDeferral)
    take<bool>("inline-deferral", S.Thresholds.EnableDeferral);
  take<int>("inline-instr-cost", S.Prices.Instruction.Value);
  take<int>("inline-call-penalty", S.Prices.Call.Value);
  take<int>("inline-memaccess-cost", S.Prices.MemoryAccess.Value);
  take<int>("inline-size-allowance", S.Prices.SizeAllowance.Value);
  take<size_t>("inline-max-stacksize", S.Stack.AnyCaller);
  take<size_t>("recursive-inline-max-stacksize", S.Stack.RecursiveCaller);
  take<int>("cold-callsite-rel-freq", S.ColdBelowPercent);
  take<uint64_t>("hot-callsite-rel-freq", S.LocallyHotFrom);
  take<bool>("inline-enable-cost-benefit-analysis", S.CostBenefit);
  take<int>("inline-savings-multiplier", S.AcceptMultiplier);
  take<int>("inline-savings-profitable-multiplier", S.RefuseMultiplier);
  take<int>("inline-deferral-scale", S.DeferralScale);
  return S;
}

bool hostReadsFigures(LLVMContext &Context, StringRef PassName) {
  const DiagnosticHandler &Printed = *Context.getDiagHandlerPtr();
  remarks::RemarkStreamer *Saved = Context.getMainRemarkStreamer();
  return Printed.isPassedOptRemarkEnabled(PassName) ||
         Printed.isMissedOptRemarkEnabled(PassName) ||
         (Saved && Saved->matchesFilter(PassName)) ||
         given<bool>("inline-cost-full").value_or(false) ||
         hostWantsRemarkAttributes();
}

bool hostWantsRemarkAttributes() {
  return given<bool>("inline-remark-attribute").value_or(false);
}

} // namespace inlay
