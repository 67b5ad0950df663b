#include "steering/SiteNames.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace inlay {
namespace {

constexpr StringLiteral TagName = "inlay.site";

/// Those that an inliner may ask about.
SmallVector<CallBase *> callsWithBodies(Function &F) {
  SmallVector<CallBase *> Calls;
  for (Instruction &I : instructions(F))
    if (auto *Call = dyn_cast<CallBase>(&I);
        Call && Call->getCalledFunction() &&
        !Call->getCalledFunction()->isDeclaration())
      Calls.push_back(Call);
  return Calls;
}

} // namespace

void SiteNames::number(Function &F) {
  auto [Name, IsNew] = Numbered.insert(F.getName());
  if (!IsNew)
    return;
  Kind = F.getContext().getMDKindID(TagName);
  SmallVector<CallBase *> Calls = callsWithBodies(F);
  auto CalleeOf = [](CallBase *Call) {
    return plan::steadyName(Call->getCalledFunction()->getName());
  };
  SmallDenseMap<StringRef, Origin, 16> Last;
  for (CallBase *Call : Calls)
    ++Last[CalleeOf(Call)].Count;
  for (CallBase *Call : Calls) {
    Origin &Next = Last[CalleeOf(Call)];
    setTag(*Call, Origins.size());
    Origins.push_back(
        {plan::steadyName(Name->getKey()), ++Next.Number, Next.Count});
  }
}

std::optional<unsigned> SiteNames::tagOf(const CallBase &Call) const {
  unsigned Tag = Origins.size();
  if (const MDNode *Node = Call.getMetadata(Kind))
    Tag = mdconst::extract<ConstantInt>(Node->getOperand(0))->getZExtValue();
  else if (Attribute A = Call.getAttributes().getFnAttr(TagName); A.isValid())
    A.getValueAsString().getAsInteger(10, Tag);
  return Tag < Origins.size() ? std::optional(Tag) : std::nullopt;
}

void SiteNames::setTag(CallBase &Call, unsigned Tag) const {
  LLVMContext &Context = Call.getContext();
  Call.setMetadata(
      Kind, MDNode::get(Context, ConstantAsMetadata::get(ConstantInt::get(
                                     Type::getInt32Ty(Context), Tag))));
}

void SiteNames::copyToAttribute(CallBase &Call) const {
  if (std::optional<unsigned> Tag = tagOf(Call))
    Call.addFnAttr(Attribute::get(Call.getContext(), TagName, utostr(*Tag)));
}

void SiteNames::takeFromAttributes(Function &F) const {
  for (Instruction &I : instructions(F))
    if (auto *Call = dyn_cast<CallBase>(&I);
        Call && Call->getAttributes().hasFnAttr(TagName)) {
      if (std::optional<unsigned> Tag = tagOf(*Call))
        setTag(*Call, *Tag);
      Call->removeFnAttr(TagName);
    }
}

plan::SiteName SiteNames::of(CallBase &Call) {
  number(*Call.getFunction());
  StringRef Caller = plan::steadyName(Call.getFunction()->getName());
  std::optional<unsigned> Tag = tagOf(Call);
  Origin From = Tag ? Origins[*Tag] : Origin{Caller, 0, 0};
  return {Caller, From.WrittenIn,
          plan::steadyName(Call.getCalledFunction()->getName()), From.Number,
          From.Count};
}

void SiteNames::willInline(CallBase &Call) {
  Function &Callee = *Call.getCalledFunction();
  // In a cycle of calls, the inliner may not have entered the callee yet.
  number(Callee);
  if (!isa<InvokeInst>(Call) && Marked.empty())
    return;
  Marked.append({Call.getFunction(), &Callee});
  if (!isa<InvokeInst>(Call))
    return;
  for (CallBase *Inner : callsWithBodies(Callee))
    if (isa<CallInst>(Inner) && !Inner->doesNotThrow())
      copyToAttribute(*Inner);
}

void SiteNames::finishPass() {
  SmallPtrSet<Value *, 16> Done;
  for (Value *F : Marked)
    if (F && Done.insert(F).second)
      takeFromAttributes(*cast<Function>(F));
  Marked.clear();
}

void SiteNames::shelter(Module &M) {
  if (Origins.empty())
    return;
  for (Function &F : M)
    if (F.hasLocalLinkage())
      for (Use &U : F.uses())
        if (auto *Call = dyn_cast<CallBase>(U.getUser());
            Call && Call->isCallee(&U))
          copyToAttribute(*Call);
}

void SiteNames::recover(Module &M) {
  if (!Origins.empty())
    for (Function &F : M)
      takeFromAttributes(F);
}

void SiteNames::erase(Module &M) {
  finishPass();
  if (Origins.empty())
    return;
  for (Function &F : M)
    for (Instruction &I : instructions(F))
      if (I.hasMetadataOtherThanDebugLoc())
        I.setMetadata(Kind, nullptr);
  Origins.clear();
  Numbered.clear();
}

} // namespace inlay
