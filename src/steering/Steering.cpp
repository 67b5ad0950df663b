#include "steering/Steering.h"
#include "plan/Reader.h"
#include "record/Names.h"
#include "trial/Trial.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace inlay {
namespace {

constexpr size_t MaxComplaints = 10;
constexpr StringLiteral IsForced = "it is always_inline";

plan::Scope scopeOf(const Module &M, ThinOrFullLTOPhase Phase,
                    StringRef Output) {
  if (Phase == ThinOrFullLTOPhase::FullLTOPostLink)
    return {"", "", /*AtLink=*/true};
  return {plan::wholePath(M.getSourceFileName()), plan::wholePath(Output),
          Phase == ThinOrFullLTOPhase::ThinLTOPostLink};
}

std::string inWords(const plan::SiteName &Site) {
  return formatv("'{0}' in '{1}'", record::shortName(Site.Callee),
                 record::shortName(Site.Caller));
}

} // namespace

void Steering::begin(Module &M, ThinOrFullLTOPhase Phase) {
  if (std::exchange(Begun, true))
    return;
  plan::Scope Run = scopeOf(M, Phase, Chosen.Output);
  if (Tuning)
    Tuning->begin(M, Run);
  if (Chosen.Plan.empty())
    return;
  Expected<plan::Plan> Read = plan::readPlan(Chosen.Plan, &Run);
  if (!Read)
    return M.getContext().emitError("inlay: " + toString(Read.takeError()));
  Pins = plan::Pins(std::move(Read->Pins));
  for (const plan::Pin &P : Pins.all())
    NeedsSecondRound |= P.What == Choice::Head;
  const plan::Section *Own = Read->sectionFor(Run);
  if (!Own)
    return;
  Chosen.Policy = Own->Policy.value_or(Chosen.Policy);
  for (const plan::Entry &E : Own->Entries) {
    Entries[E.name().id()] = {E};
    NeedsSecondRound |= E.What == Choice::Head || E.What == Choice::Late;
  }
}

std::optional<ByPlan> Steering::orderFor(const plan::SiteName &Site) {
  std::optional<ByPlan> Order;
  if (auto Found = Entries.find(Site.id()); Found != Entries.end()) {
    Found->second.Matched = true;
    Order = {Found->second.From.What, Chosen.Plan, Found->second.From.Line};
  }
  if (const plan::Pin *P = Pins.find(Site))
    Order = {P->What, Chosen.Plan, P->Line};
  return Order;
}

Verdict Steering::decide(const Question &Asked) {
  if (isIdle() || !Asked.Call.getCalledFunction())
    return Asked.AskPolicy();
  plan::SiteName Site = Names.of(Asked.Call);
  std::optional<ByPlan> Order = orderFor(Site);
  if (Order && Order->What == Choice::Head && Chosen.Partial == Splitting::Off)
    overrule(*Order, Asked.Call, "partial inlining is off");
  if (!Order)
    return Tuning ? Tuning->decide(Asked, Site) : Asked.AskPolicy();

  bool Inline = inlinesWhole(Order->What, Asked.IsSecondRound);
  Verdict V = Asked.Judges.follow(Asked.Call, Inline, *Order, Asked.Wanted);
  if (Tuning)
    Tuning->noteFixed(Site, V.shouldInline(), Order->Line);
  if (V.shouldInline() == Inline)
    return V;
  if (const auto *No = V.basisAs<Forbidden>())
    overrule(*Order, Asked.Call, stockWording(No->Reason));
  else if (const auto *Spent = V.basisAs<OverBudget>())
    overrule(*Order, Asked.Call,
             "over the budget for " + nameOf(Spent->Over.Name));
  else
    overrule(*Order, Asked.Call, IsForced);
  return V;
}

SplitVerdict Steering::splitOf(Function &Callee, ArrayRef<CallBase *> Calls,
                               HeadPolicy &Heads) {
  if (isIdle())
    return Heads.plan(Callee, Calls);
  SmallVector<CallBase *, 8> Free;
  SmallVector<CallBase *, 8> Ordered;
  for (CallBase *Call : Calls)
    if (std::optional<ByPlan> Order = orderFor(Names.of(*Call)); !Order)
      Free.push_back(Call);
    else if (Order->What == Choice::Head)
      Ordered.push_back(Call);
  if (Ordered.empty())
    return Heads.plan(Callee, Free);

  SplitVerdict V = Heads.planOnDemand(Callee, Ordered);
  if (auto *Plan = std::get_if<SplitPlan>(&V)) {
    for (HeadSite &Site : Plan->Sites)
      Site.Order = orderFor(Names.of(*Site.Call));
    return V;
  }
  const auto *Reason = std::get_if<SplitObstacle>(&V);
  for (CallBase *Call : Ordered)
    overrule(*orderFor(Names.of(*Call)), *Call,
             Reason ? describe(*Reason) : "no head of it can be inlined there");
  return Heads.plan(Callee, Free);
}

void Steering::overrule(const ByPlan &Order, CallBase &Call, const Twine &Why) {
  overrule(Order.Line, Order.What, Names.of(Call), Why);
}

void Steering::overrule(unsigned Line, Choice What, const plan::SiteName &Site,
                        const Twine &Why) {
  if (!Complaints.contains(Line))
    Complaints[Line] = formatv("'{0}' is not followed for {1}: {2}",
                               nameOf(What), inWords(Site), Why.str());
}

void Steering::willInline(CallBase &Call, const Verdict &V) {
  if (isIdle())
    return;
  if (Tuning && V.takesHead())
    Tuning->noteFixed(Names.of(Call), /*Inlined=*/true, /*PinLine=*/0);
  // The inliner's own passes clean up after it, and heads come from another.
  if (!V.takesHead())
    Names.willInline(Call);
}

void Steering::noteForced(const Module &M) {
  for (const Function &Callee : M)
    if (Callee.hasFnAttribute(Attribute::AlwaysInline))
      for (const User *U : Callee.users())
        if (const auto *Call = dyn_cast<CallBase>(U);
            Call && Call->getCalledFunction() == &Callee && !Call->isNoInline())
          Forced.push_back(
              {plan::steadyName(Call->getFunction()->getName()).str(),
               plan::steadyName(Callee.getName()).str()});
}

void Steering::finish(Module &M) {
  Names.erase(M);
  for (const auto &[Caller, Callee] : std::exchange(Forced, {})) {
    plan::SiteName Site{Caller, Caller, Callee};
    if (const plan::Pin *P = Pins.find(Site); P && P->What != Choice::Always)
      overrule(P->Line, P->What, Site, IsForced);
  }
  for (const auto &[Id, E] : Entries)
    if (!E.Matched)
      Complaints[E.From.Line] =
          "this call of " + inWords(E.From.name()) +
          " no longer matches, so the policy decides; tune again";
  Entries.clear();

  // Not through the host, where -Werror would fail a build for an old plan.
  std::string Text;
  for (const auto &[Line, Complaint] :
       make_range(Complaints.begin(),
                  std::next(Complaints.begin(),
                            long(std::min(Complaints.size(), MaxComplaints)))))
    Text +=
        formatv("inlay: warning: {0}:{1}: {2}\n", Chosen.Plan, Line, Complaint);
  if (Complaints.size() > MaxComplaints)
    Text += formatv("inlay: warning: {0}: and {1} more lines for '{2}'\n",
                    Chosen.Plan, Complaints.size() - MaxComplaints,
                    M.getSourceFileName());
  if (!Complaints.empty())
    errs() << Text;
  Complaints.clear();
}

} // namespace inlay
