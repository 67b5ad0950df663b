// The entry point that clang, opt, lld and rustc look for.

#include "plugin/AbiGuard.h"
#include "plugin/Advisor.h"
#include "plugin/CostPrinter.h"
#include "plugin/Hooks.h"
#include "plugin/SecondRound.h"
#include "recording/Pipeline.h"
#include "steering/Pipeline.h"
#include "support/Compat.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/CommandLine.h"
#include <list>
#include <mutex>

#include INLAY_PASS_PLUGIN_HEADER

using namespace llvm;

namespace inlay {
namespace {

/// One option of the table, as a flag of the host.
class HostFlag {
public:
  explicit HostFlag(const OptionSpec &Spec)
      : Spec(Spec), Name(("inlay-" + Spec.Name).str()),
        Flag(StringRef(Name), cl::desc(Spec.Help),
             cl::value_desc(Spec.ValueName),
             Spec.ValueName.empty() ? cl::ValueOptional : cl::ValueRequired) {}

  Error addTo(std::vector<Setting> &Settings) const {
    if (Flag.getNumOccurrences() == 0)
      return Error::success();
    return parseSetting((Spec.Name + "=" + Flag).str(), "-inlay-")
        .moveInto(Settings.emplace_back());
  }

private:
  const OptionSpec &Spec;
  const std::string Name;
  cl::opt<std::string> Flag;
};

// The host writes these while it reads its command line, before any pass runs.
std::list<HostFlag> HostFlags = [] {
  std::list<HostFlag> Flags;
  for (const OptionSpec &Spec : optionTable())
    if (Spec.ForPlugin)
      Flags.emplace_back(Spec);
  return Flags;
}();

/// Flags win over the environment.
Expected<Options> chosenOptions() {
  Expected<std::vector<Setting>> Settings = settingsFromEnvironment();
  if (!Settings)
    return Settings.takeError();
  for (const HostFlag &Flag : HostFlags)
    if (Error E = Flag.addTo(*Settings))
      return E;
  return applySettings(*Settings);
}

/// Bad options are left for createAdvisor() to report.
Options optionsOrDefaults() {
  return expectedToOptional(chosenOptions()).value_or(Options());
}

InlineAdvisor *createAdvisor(Module &M, FunctionAnalysisManager &FAM,
                             InlineParams Thresholds, InlineContext Context) {
  Options Chosen;
  if (Error E = chosenOptions().moveInto(Chosen)) {
    // A ThinLTO link comes here for each module, and one error fails it.
    static std::once_flag Reported;
    std::string Message = "inlay: " + toString(std::move(E));
    std::call_once(Reported, [&] { M.getContext().emitError(Message); });
  }
  return new Advisor(M, FAM, Thresholds, Context, Chosen);
}

void registerWith(PassBuilder &Builder) {
  installAbiGuard(Builder, optionsOrDefaults);
  installAdvisor<createAdvisor>(Builder);
  installSecondRound(Builder, optionsOrDefaults);
  installSteering(Builder, optionsOrDefaults());
  installRecorder(Builder, optionsOrDefaults());
  Builder.registerPipelineParsingCallback(
      [](StringRef Name, FunctionPassManager &Passes,
         ArrayRef<PassBuilder::PipelineElement>) {
        if (Name != "print<inlay-cost>")
          return false;
        Passes.addPass(CostPrinterPass(errs()));
        return true;
      });
}

} // namespace
} // namespace inlay

extern "C" LLVM_ATTRIBUTE_VISIBILITY_DEFAULT PassPluginLibraryInfo
llvmGetPassPluginInfo() {
  return {LLVM_PLUGIN_API_VERSION, "Inlay", INLAY_VERSION, inlay::registerWith};
}
