#include "recording/Culprits.h"
#include "analysis/Walk.h"
#include "recording/Conflicts.h"
#include "llvm/IR/InstIterator.h"

using namespace llvm;

namespace inlay {
namespace {

struct Wording {
  StringRef Summary;
  /// Said of the function or instruction at fault.
  StringRef Culprit = {};
};

Wording wordingOf(Obstacle Reason) {
  switch (Reason) {
  case Obstacle::IndirectCall:
    return {"indirect call",
            "the target is a pointer whose value is not known when compiling"};
  case Obstacle::NoDefinition:
    return {record::names::DefinedElsewhere,
            "the compiler sees only a declaration of the callee"};
  case Obstacle::UnsplitCoroutine:
    return {"callee is a coroutine",
            "a coroutine is not inlined until it has been split"};
  case Obstacle::ByValAddressSpace:
    return {"byval argument outside the stack",
            "a `byval` argument is not in the address space of the stack"};
  case Obstacle::ConflictingAttributes:
    return {"conflicting attributes"};
  case Obstacle::OptNoneCaller:
    return {record::names::NotOptimized,
            "the caller is `optnone`, as every function is at -O0"};
  case Obstacle::NullPointerRules:
    return {"callee may use null pointers",
            "the callee has `null_pointer_is_valid` "
            "(-fno-delete-null-pointer-checks), and the caller does not"};
  case Obstacle::Interposable:
    return {"callee can be replaced when linking",
            "this definition is weak, or under -fsemantic-interposition"};
  case Obstacle::NoInlineCallee:
    return {
        "callee is noinline",
        "the callee has `noinline`, from the attribute or from -fno-inline"};
  case Obstacle::NoInlineSite:
    return {"call is noinline",
            "the call has `noinline`, from the attribute or because it only "
            "leads to an exception or an abort"};
  case Obstacle::LoaderReplaceable:
    return {"callee can be replaced when loading",
            "the callee has `loader-replaceable`"};
  case Obstacle::OtherAttribute:
    return {"forbidden by an attribute"};
  case Obstacle::ChangesAbi:
    return {"a call in the callee would pass vectors differently",
            "the caller's `target` has wider registers than this function's, "
            "so a call in it would no longer match what it calls"};
  case Obstacle::AnalysisLimit:
    return {"past the limit of the analysis",
            "the callee is too large to be read again for each of its calls"};
  case Obstacle::Recursion:
    return {"callee is recursive", "the callee calls itself"};
  case Obstacle::ReturnsTwice:
    return {"callee calls a function that returns twice",
            "this call has `returns_twice`, as setjmp does"};
  case Obstacle::IndirectBranch:
    return {"callee has a computed goto", "it jumps to a computed address"};
  case Obstacle::BlockAddress:
    return {"callee takes the address of a label",
            "the address of this label is kept"};
  case Obstacle::BranchFunnel:
  case Obstacle::LocalEscape:
    return {"callee uses an intrinsic tied to its frame",
            "this refers to the callee's own frame"};
  case Obstacle::VarArgs:
    return {"callee reads variable arguments", "it uses va_start"};
  case Obstacle::DynamicAlloca:
    return {"callee allocates stack at run time",
            "the size or the place of this allocation is not fixed"};
  case Obstacle::NoDuplicate:
    return {"callee must not be copied",
            "this call has `noduplicate`, and the callee has other uses"};
  case Obstacle::StackLimit:
    return {"callee's frame is over the stack limit",
            "the limit is that of -finline-max-stacksize"};
  case Obstacle::RecursiveCallerStack:
    return {"callee's frame is too large for a recursive caller",
            "each level of the recursion would hold it"};
  }
  llvm_unreachable("every obstacle has its words");
}

bool isAtFault(const Instruction &I, Obstacle Reason) {
  if (Reason == Obstacle::BlockAddress)
    return addressEscapes(*I.getParent());
  if (const auto *Call = dyn_cast<CallBase>(&I))
    return Reason == Obstacle::NoDuplicate
               ? forbidsCopies(*Call)
               : obstacleIn(*Call, Call->getCalledFunction(),
                            *I.getFunction()) == Reason;
  if (const auto *Alloca = dyn_cast<AllocaInst>(&I))
    return Reason == Obstacle::DynamicAlloca && !Alloca->isStaticAlloca();
  return Reason == Obstacle::IndirectBranch && isa<IndirectBrInst>(I);
}

struct Finding {
  const Instruction *Culprit = nullptr;
  uint64_t StackBytes = 0;
};

/// Prefers an instruction that is live at this site. `always_inline` is refused
/// for dead ones too.
Finding search(CallBase &Call, Obstacle Reason, Analyses &Shared) {
  CalleeFacts &Callee = Shared.factsOf(*Call.getCalledFunction());
  Arguments Args = readArguments(Call, Callee.function(), Callee.layout());
  Walk W(Call, Args, Callee, Shared.Freqs, Shared.FAM);
  while (!W.outcome().Complete) {
    const Instruction *I = W.step().Inst;
    if (Reason == Obstacle::NoDuplicate
            ? isAtFault(*I, Reason)
            : W.outcome().Blocker == Reason && Reason != Obstacle::BlockAddress)
      return {I};
  }
  for (const Instruction &I : instructions(Callee.function()))
    if (isAtFault(I, Reason))
      return {&I};
  return {nullptr, W.outcome().StackBytes};
}

/// Printing the whole of \p I would number every value of its module.
std::string spell(const Instruction &I) {
  std::string Text = I.getOpcodeName();
  if (const auto *Call = dyn_cast<CallBase>(&I); Call && namedCallee(*Call))
    Text += " @" + namedCallee(*Call)->getName().str();
  return Text;
}

record::Note noteOnBody(CallBase &Call, Obstacle Reason, Analyses &Shared,
                        Recorder &Into) {
  StringRef Text = wordingOf(Reason).Culprit;
  Finding Found = search(Call, Reason, Shared);
  if (Found.Culprit && Reason == Obstacle::BlockAddress)
    return Into.noteAt(*Found.Culprit, "label", Text);
  if (Found.Culprit)
    return Into.noteAt(*Found.Culprit, "instruction",
                       "`" + spell(*Found.Culprit) + "`: " + Text);
  if (Reason == Obstacle::StackLimit ||
      Reason == Obstacle::RecursiveCallerStack)
    return Into.noteAt(*Call.getCalledFunction(), "frame",
                       "the callee needs " + Twine(Found.StackBytes) +
                           " bytes of stack; " + Text);
  return Into.noteAt(*Call.getCalledFunction(), "callee", Text);
}

/// LLVM counts as indirect whatever is not plainly a function.
Wording wordingOfIndirect(const CallBase &Call) {
  if (!namedCallee(Call))
    return wordingOf(Obstacle::IndirectCall);
  if (isa<GlobalAlias>(Call.getCalledOperand()))
    return {"call through an alias",
            "the name that is called is an alias of the callee"};
  return {"call and callee differ in type",
          "the call does not match the callee's prototype"};
}

} // namespace

record::Reasons reasonsAgainst(CallBase &Call, Obstacle Reason,
                               Analyses &Shared, Recorder &Into) {
  Wording Words = Reason == Obstacle::IndirectCall ? wordingOfIndirect(Call)
                                                   : wordingOf(Reason);
  record::Reasons Why{.Basis = "forbidden", .Summary = Words.Summary};
  switch (Reason) {
  case Obstacle::IndirectCall:
  case Obstacle::NoDefinition:
    Why.Notes = {{"callee", Words.Culprit}};
    break;
  case Obstacle::ByValAddressSpace:
  case Obstacle::NoInlineSite:
    Why.Notes = {{"attribute", Words.Culprit}};
    break;
  case Obstacle::OptNoneCaller:
    Why.Notes = {Into.noteAt(*Call.getFunction(), "attribute", Words.Culprit)};
    break;
  case Obstacle::ConflictingAttributes:
    if (Conflict Found = findConflict(Call, Shared.FAM, Into);
        !Found.Notes.empty()) {
      Why.Summary = Into.keep(Found.Summary);
      Why.Notes = std::move(Found.Notes);
    }
    break;
  case Obstacle::OtherAttribute:
    break;
  default:
    Why.Notes = {Reason >= Obstacle::Recursion
                     ? noteOnBody(Call, Reason, Shared, Into)
                     : Into.noteAt(*Call.getCalledFunction(), "attribute",
                                   Words.Culprit)};
  }
  return Why;
}

} // namespace inlay
