#include "recording/Remedies.h"
#include "plan/Writer.h"
#include "record/Names.h"
#include "record/Paths.h"
#include "recording/Heads.h"
#include "llvm/Analysis/BlockFrequencyInfo.h"
#include "llvm/Analysis/BranchProbabilityInfo.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/IR/Dominators.h"

using namespace llvm;

namespace inlay {
namespace {

/// The odds that `__builtin_expect` gives.
constexpr uint32_t ExpectedOdds = 2000;
/// LLVM takes a loop's exits to be rarer than this.
constexpr double LoopExitShare = 0.125;
/// Trying a hint on such an edge computes the caller's frequencies anew. This
/// keeps the time for all the calls of a huge caller linear.
constexpr unsigned MaxBlocksForHints = 200;
constexpr unsigned MaxBlocksToGuard = 8;

/// The edge of a two-way branch that is the only way to some block.
struct Guard {
  BranchInst *Branch;
  unsigned Taken;
};

std::optional<Guard> guardOf(BasicBlock *Block) {
  for (unsigned Steps = 0; Steps < MaxBlocksToGuard; ++Steps) {
    BasicBlock *Above = Block->getSinglePredecessor();
    if (!Above)
      break;
    if (auto *Branch = dyn_cast<BranchInst>(Above->getTerminator());
        Branch && Branch->isConditional())
      return Guard{Branch, Branch->getSuccessor(1) == Block};
    if (!isa<BranchInst, InvokeInst>(Above->getTerminator()))
      break;
    Block = Above;
  }
  return std::nullopt;
}

/// How often \p Block would run for each call of its function, with a hint.
double rateWithHint(BasicBlock &Block, Guard G, bool Likely) {
  Function &F = *Block.getParent();
  DominatorTree Dominators(F);
  LoopInfo Loops(Dominators);
  BranchProbabilityInfo Odds(F, Loops, nullptr, &Dominators);
  BranchProbability Rare(1, ExpectedOdds + 1);
  SmallVector<BranchProbability, 2> Edges(2, Rare.getCompl());
  Edges[Likely ? 1 - G.Taken : G.Taken] = Rare;
  Odds.setEdgeProbability(G.Branch->getParent(), Edges);
  BlockFrequencyInfo Blocks(F, Odds, Loops);
  return double(Blocks.getBlockFreq(&Block).getFrequency()) /
         double(Blocks.getEntryFreq().getFrequency());
}

class Trials {
public:
  Trials(const Hearing &Case, const Verdict &V, Recorder &Into)
      : Case(Case), Call(Case.Call), Callee(Case.callee()),
        WasInlined(V.shouldInline()), Into(Into) {}

  void makeStatic() {
    // An inline function or a template is in a header, for other files too.
    if (!Callee.hasExternalLinkage() || Callee.getName() == "main")
      return;
    GlobalValue::VisibilityTypes Visibility = Callee.getVisibility();
    GlobalValue::DLLStorageClassTypes Storage = Callee.getDLLStorageClass();
    bool WasLocal = Callee.isDSOLocal();
    Callee.setLinkage(GlobalValue::InternalLinkage);
    if (flips())
      offer(Callee, "static",
            "make the callee `static`, or put it in an unnamed namespace, if "
            "no other file uses it");
    Callee.setLinkage(GlobalValue::ExternalLinkage);
    Callee.setVisibility(Visibility);
    Callee.setDLLStorageClass(Storage);
    Callee.setDSOLocal(WasLocal);
  }

  void addInline() {
    if (!Callee.hasFnAttribute(Attribute::InlineHint) &&
        !Case.caller().hasMinSize() &&
        flipsWith([&] { Callee.addFnAttr(Attribute::InlineHint); }))
      offer(Callee, "inline", "add `inline` to the callee");
  }

  void hintBranch() {
    Function &Caller = Case.caller();
    BasicBlock &Block = *Call.getParent();
    std::optional<Guard> G = guardOf(&Block);
    // A profile overrules hints.
    if (!G || Caller.hasProfileData() || Caller.hasMinSize())
      return;
    BlockFrequencyInfo &Blocks = Case.Shared.Freqs.borrow(Caller);
    BlockFrequency Real = Blocks.getBlockFreq(&Block);
    auto Entry = double(Blocks.getEntryFreq().getFrequency());
    auto FlipsAt = [&](double Frequency) {
      Blocks.setBlockFreq(&Block,
                          BlockFrequency(uint64_t(std::min(Frequency, 1e19))));
      bool Flipped = flips();
      Blocks.setBlockFreq(&Block, Real);
      return Flipped;
    };
    // A hint sets the block's share of the branch, but on a loop's exit it also
    // changes how often the branch runs.
    bool Likely = !WasInlined;
    auto Above =
        double(Blocks.getBlockFreq(G->Branch->getParent()).getFrequency());
    if (FlipsAt(Likely ? Above : Above / ExpectedOdds) &&
        (double(Real.getFrequency()) > Above * LoopExitShare ||
         (!hasNItemsOrMore(Caller, MaxBlocksForHints) &&
          FlipsAt(Entry * rateWithHint(Block, *G, Likely)))))
      Found.push_back(Into.noteAt(
          *G->Branch, Likely ? "likely" : "unlikely",
          Twine("mark the branch that leads to the call as ") +
              (Likely ? "likely" : "unlikely") + ", with `__builtin_expect`"));
  }

  void dropNoInline() {
    if (!Callee.hasOptNone() &&
        flipsWith([&] { Callee.removeFnAttr(Attribute::NoInline); }))
      offer(Callee, "noinline", "remove `noinline` from the callee");
  }

  void matchTarget() {
    Function &Caller = Case.caller();
    if (flipsWith([&] {
          for (StringRef Name : {"target-cpu", "target-features"})
            if (Callee.hasFnAttribute(Name))
              Caller.addFnAttr(Callee.getFnAttribute(Name));
        }))
      offer(Caller, "target",
            "compile the caller for the same `target` as the callee");
  }

  void pin() {
    auto Kind = WasInlined ? Attribute::NoInline : Attribute::AlwaysInline;
    if (flipsWith([&] { Call.addFnAttr(Kind); }))
      Found.push_back(
          {"pin", WasInlined ? "pin it: put `[[clang::noinline]]` before the "
                               "statement"
                             : "pin it: put `[[clang::always_inline]]` before "
                               "the statement"});
  }

  void pinInPlan() {
    plan::Pin Pin{
        record::shortName(record::originalOf(Callee.getName())),
        record::shortName(record::originalOf(Case.caller().getName())),
        WasInlined ? Choice::Never : Choice::Always};
    if (Case.Judges.follow(Call, !WasInlined, {Pin.What}, Detail::Decision)
            .shouldInline() != WasInlined)
      Found.push_back(
          {"plan", Into.keep("pin it in a plan: add `- " + plan::printPin(Pin) +
                             "` to its `pins`")});
  }

  void unpin(const ByPlan &Order) {
    if (flips())
      Found.push_back({"unpin", "delete this line of the plan",
                       Into.keep(record::absolutePath(Order.File)),
                       Order.Line});
  }

  SmallVector<record::Note, 0> Found;

private:
  /// Whether a split pays hangs on all of the callee's sites. So a head counts
  /// against a remedy in both directions.
  bool flips() {
    if (Case.Judges.decide(Call).shouldInline())
      return !WasInlined;
    return WasInlined && !Case.Judges.someHeadPays(Call);
  }

  /// \p Change may edit the attributes of the call and of both functions.
  bool flipsWith(function_ref<void()> Change) {
    AttributeList OfCall = Call.getAttributes();
    AttributeList OfCaller = Case.caller().getAttributes();
    AttributeList OfCallee = Callee.getAttributes();
    Change();
    bool Flipped = flips();
    Call.setAttributes(OfCall);
    Case.caller().setAttributes(OfCaller);
    Callee.setAttributes(OfCallee);
    return Flipped;
  }

  void offer(const Function &Where, StringRef Name, StringRef Text) {
    Found.push_back(Into.noteAt(Where, Name, Text));
  }

  const Hearing &Case;
  CallBase &Call;
  Function &Callee;
  const bool WasInlined;
  Recorder &Into;
};

} // namespace

SmallVector<record::Note, 0>
confirmedRemedies(const Hearing &Case, const Verdict &V, Recorder &Into) {
  if (!Case.Call.getCalledFunction() || V.basisAs<Forced>() ||
      continuesHead(Case.Call))
    return {};
  // The partial inliner has yet to decide.
  if (V.basisAs<ByHead>() && !V.shouldInline())
    return {};
  Trials Try(Case, V, Into);
  // `always_inline` would silence these checks, and so is no remedy for them.
  if (const auto *No = V.basisAs<Forbidden>()) {
    if (No->Reason == Obstacle::NoInlineCallee)
      Try.dropNoInline();
    else if (No->Reason == Obstacle::ConflictingAttributes)
      Try.matchTarget();
    else if (No->Reason == Obstacle::NoDuplicate)
      Try.makeStatic();
    return std::move(Try.Found);
  }
  // No hint in the source moves a plan.
  if (const auto *Order = V.basisAs<ByPlan>()) {
    Try.unpin(*Order);
    return std::move(Try.Found);
  }
  if (!V.shouldInline()) {
    Try.makeStatic();
    Try.addInline();
  }
  Try.hintBranch();
  Try.pin();
  Try.pinInPlan();
  return std::move(Try.Found);
}

} // namespace inlay
