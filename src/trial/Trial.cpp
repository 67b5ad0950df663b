#include "trial/Trial.h"
#include "cost/BytePrices.h"
#include "trial/Inventory.h"
#include "trial/Words.h"
#include "llvm/ADT/SetOperations.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Analysis/ProfileSummaryInfo.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/FileSystem.h"

using namespace llvm;

namespace inlay {
namespace {

bool isHot(CallBase &Call, Frequencies &Freqs) {
  Function &Caller = *Call.getFunction();
  return Freqs.isMeasured(Caller) &&
         Freqs.summary(Caller)->isHotCallSite(Call, &Freqs.borrow(Caller));
}

} // namespace

void Trial::begin(Module &M, const plan::Scope &Given) {
  Run = Given;
  Scope = trial::idOf(Run);
  Expected<trial::Orders> Read = trial::load<trial::Orders>(OrdersPath);
  if (!Read)
    return M.getContext().emitError("inlay: " + toString(Read.takeError()));
  Audit = Read->Audit;
  ListsAll = Audit && Read->ListsAll;
  for (const trial::Order &O : Read->Calls)
    Orders[O.Site] = O.What;
  set_union(Slice, Read->Slice);
  set_union(Measured, Read->Measured);
}

bool Trial::covers(const Function &F) const {
  return Slice.empty() || Slice.contains(trial::nameOf(F));
}

Trial::Tally &Trial::tallyOf(const plan::SiteName &Name) {
  trial::Id Key = trial::keyOf(Scope, Name);
  return Tallies
      .insert({Key, Tally{{Key, Scope, plan::idOf(Name.Caller),
                           plan::idOf(Name.Callee)}}})
      .first->second;
}

std::optional<Choice> Trial::orderFor(const plan::SiteName &Name) const {
  if (auto Own = Orders.find(trial::keyOf(Scope, Name)); Own != Orders.end())
    return Own->second;
  auto Original = Orders.find(trial::keyOf(Scope, Name.original()));
  if (Audit || Original == Orders.end() || Original->second == Choice::Always)
    return std::nullopt;
  return Original->second;
}

Verdict Trial::decide(const Question &Asked, const plan::SiteName &Name) {
  CallBase &Call = Asked.Call;
  if (!covers(*Call.getFunction()))
    return {false, ByPlan{Choice::Never}};
  bool Hot = isHot(Call, Asked.Shared.Freqs);
  std::optional<Choice> Order = Hot ? std::nullopt : orderFor(Name);
  std::optional<Verdict> Policy;
  if (Audit || !Order)
    Policy.emplace(Asked.AskPolicy());
  bool Inline = Order ? inlinesWhole(*Order, Asked.IsSecondRound)
                      : Policy->shouldInline();
  Verdict Own = Asked.Judges.follow(
      Call, Inline, {Order.value_or(Choice::Never)}, Detail::Figures);
  bool Dissents = Policy && Policy->shouldInline() != Inline &&
                  Own.shouldInline() == Inline;
  const Verdict &V = Policy && !Dissents ? *Policy : Own;

  const ByteFigures *Figures = Own.byteFigures();
  if (!Figures && !V.shouldInline() && !Dissents)
    return V;
  Tally &T = tallyOf(Name);
  T.Ordered = Order;
  T.Site.CalleeIsLocal = Call.getCalledFunction()->hasLocalLinkage();
  T.Site.Fixed |= Hot || !Figures || V.basisAs<ByHead>();
  Answers &Round = Asked.IsSecondRound ? T.Second : T.First;
  ++(V.shouldInline() ? Round.Yes : Round.No);
  if (Dissents || ListsAll)
    T.Dissent = {Name.Caller.str(), Name.text()};
  if (Figures) {
    CalleeFacts &Callee = Asked.Shared.factsOf(*Call.getCalledFunction());
    T.Site.Growth = Figures->Change.total().Value;
    // Every allowance has one byte for ties.
    T.Site.Worth = std::max<int64_t>(Figures->Allowance.Value - 1, 0);
    T.Site.CalleeBytes = bytesOf(Callee.parts(), Callee.machine().Like).Value;
  }
  return V;
}

void Trial::noteFixed(const plan::SiteName &Name, bool Inlined,
                      unsigned PinLine) {
  Tally &T = tallyOf(Name);
  T.Site.Fixed = true;
  ++(Inlined ? T.First.Yes : T.First.No);
  if (PinLine)
    PinsMet.insert(PinLine);
}

void Trial::settle(Tally &T) {
  trial::Site &S = T.Site;
  S.Inlined = T.First.Yes + T.Second.Yes;
  // A call that stays is asked about in each round.
  S.Kept = T.Second.Yes || T.Second.No ? T.Second.No : T.First.No;
  if (!S.Inlined)
    S.What = Choice::Never;
  else if (T.Ordered)
    S.What = *T.Ordered;
  else
    S.What = T.First.Yes ? Choice::Always : Choice::Late;
  S.Open =
      S.Inlined && !T.Ordered && (T.Second.No || (T.First.Yes && T.First.No));
  if (T.Dissent)
    T.Dissent->What = S.What;
}

bool Trial::finish(Module &M) {
  trial::Survey Result{Run.File, Run.AtLink};
  for (auto &[Key, T] : Tallies) {
    settle(T);
    Result.Sites.push_back(T.Site);
    if (T.Dissent && !T.Site.Open && (T.Ordered || !T.Site.Fixed))
      Result.Dissents.push_back(*T.Dissent);
  }
  append_range(Result.PinsMet, PinsMet);
  bool Dropped = trial::takeInventory(
      M, [&](const Function &F) { return covers(F); }, Measured, Result.Nodes);

  std::string Path = trial::surveyPath(OrdersPath);
  if (Run.AtLink) {
    std::ignore = sys::fs::create_directory(Path);
    Path += "/" + utohexstr(plan::idOf(M.getModuleIdentifier()));
  }
  if (Error E = trial::save(Path, Result))
    M.getContext().emitError("inlay: " + toString(std::move(E)));
  return Dropped;
}

} // namespace inlay
