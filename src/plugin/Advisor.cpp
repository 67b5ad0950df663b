#include "plugin/Advisor.h"
#include "plugin/HostOptions.h"
#include "plugin/Remarks.h"
#include "plugin/SecondRound.h"
#include "recording/Pipeline.h"
#include "recording/Witness.h"
#include "steering/Pipeline.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace inlay {
namespace {

constexpr const char *Greeting = "Inlay advisor: ";

/// A "yes" that is reported once the inliner has acted on it.
class ReportedAdvice final : public InlineAdvice {
public:
  ReportedAdvice(InlineAdvisor *From, CallBase &Call,
                 OptimizationRemarkEmitter &ORE, const Verdict &V)
      : InlineAdvice(From, Call, ORE, /*IsInliningRecommended=*/true),
        Call(Call), V(V) {}

private:
  RemarkSite site() const {
    return {*Caller, *Callee, DLoc, Block,
            Advisor->getAnnotatedInlinePassName()};
  }

  void recordInliningImpl() override { remarkInlined(ORE, site(), V); }
  void recordInliningWithCalleeDeletedImpl() override { recordInliningImpl(); }
  void recordUnsuccessfulInliningImpl(const InlineResult &Result) override {
    remarkFailed(ORE, site(), Call, V, Result.getFailureReason());
  }

  CallBase &Call;
  const Verdict V;
};

void markForLaterRounds(CallBase &Call, Budget Exceeded) {
  // The caller is now a head and this call its rest, wherever the two end up.
  if (Exceeded == Budget::FastPath)
    Call.addFnAttr(Attribute::get(Call.getContext(), RestMark));
  else if (Exceeded == Budget::CallerGrowth)
    Call.getFunction()->addFnAttr(FullMark);
}

} // namespace

Advisor::Advisor(Module &M, FunctionAnalysisManager &FAM,
                 const InlineParams &Thresholds, InlineContext Context,
                 const Options &Chosen)
    : InlineAdvisor(M, FAM, Context),
      Helm(steeringOf(M, FAM, Context.LTOPhase)), Shared(FAM),
      Judges(Shared, Helm ? Helm->policy() : Chosen.Policy,
             classicSettingsFromHost(Thresholds),
             {Chosen.Partial,
              Context.LTOPhase == ThinOrFullLTOPhase::FullLTOPreLink}),
      IsSecondRound(Context.Pass == SecondRound),
      SplittingFollows(precedesSecondRound(Context)),
      Remarks(hostReadsFigures(M.getContext(), RemarkPass) ||
              hostReadsFigures(M.getContext(), getAnnotatedInlinePassName())),
      Wanted(Remarks || Chosen.FullCost || !Chosen.Record.empty()
                 ? Detail::Figures
                 : Detail::Decision) {}

void Advisor::onPassEntry(LazyCallGraph::SCC *Functions) {
  recordEntry(Functions, Shared);
}

void Advisor::onPassExit(LazyCallGraph::SCC *) {
  if (Helm)
    Helm->names().finishPass();
  Shared.finishPass();
}

// The host may lack RTTI.
Advisor *Advisor::from(InlineAdvisor &Any) {
  std::string Text;
  raw_string_ostream OS(Text);
  Any.print(OS);
  return Text.starts_with(Greeting) ? static_cast<Advisor *>(&Any) : nullptr;
}

void Advisor::print(raw_ostream &OS) const {
  OS << Greeting << nameOf(Judges.chosen()) << ", "
     << (Wanted == Detail::Figures ? "full cost" : "stopping early") << "\n";
}

Verdict Advisor::decide(CallBase &Call) {
  return SplittingFollows ? Judges.decideBeforeSplitting(Call, Wanted)
                          : Judges.decide(Call, Wanted);
}

std::unique_ptr<InlineAdvice> Advisor::getAdviceImpl(CallBase &Call) {
  auto AskPolicy = [&] { return decide(Call); };
  Verdict V = Helm ? Helm->decide({Call, Shared, Judges, IsSecondRound, Wanted,
                                   AskPolicy})
                   : AskPolicy();
  if (Recorder *Into = recorderOf(*Call.getFunction(), FAM))
    witness({Call, Shared, Judges}, V, *Into);
  return adviceFrom(Call, V);
}

std::unique_ptr<InlineAdvice> Advisor::adviceFrom(CallBase &Call,
                                                  const Verdict &V) {
  OptimizationRemarkEmitter &ORE = getCallerORE(Call);
  if (const auto *Spent = V.basisAs<OverBudget>())
    markForLaterRounds(Call, Spent->Over.Name);
  if (V.shouldInline())
    Judges.willInline(Call, V);
  if (Helm && V.shouldInline())
    Helm->willInline(Call, V);
  if (Remarks && V.shouldInline())
    return std::make_unique<ReportedAdvice>(this, Call, ORE, V);
  // The first round has said why a call stays.
  if (Remarks && !IsSecondRound)
    remarkRefused(ORE, Call, V);
  return std::make_unique<InlineAdvice>(this, Call, ORE, V.shouldInline());
}

} // namespace inlay
