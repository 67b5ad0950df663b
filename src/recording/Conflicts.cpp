#include "recording/Conflicts.h"
#include "record/Names.h"
#include "support/Compat.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Analysis/TargetLibraryInfo.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/IR/AttributeMask.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"
#include "llvm/MC/MCSubtargetInfo.h"
#include "llvm/MC/TargetRegistry.h"

using namespace llvm;

namespace inlay {
namespace {

std::string valueOf(const Function &F, StringRef Name) {
  return F.getFnAttribute(Name).getValueAsString().str();
}

/// The features that \p F's attributes turn on and \p Other lacks. One that
/// follows from another is left out, so `target("avx2")` gives only `avx2`.
std::string featuresOnlyOf(const Function &F, const Function &Other) {
  const auto &Arch = compat::targetOf(*F.getParent());
  std::string Problem;
  const Target *Backend = TargetRegistry::lookupTarget(Arch, Problem);
  if (!Backend)
    return "";
  auto With = [&](const std::string &Features) {
    return std::unique_ptr<MCSubtargetInfo>(Backend->createMCSubtargetInfo(
        Arch, valueOf(Other, "target-cpu"), Features));
  };
  std::string Theirs = valueOf(Other, "target-features");
  FeatureBitset Base = With(Theirs)->getFeatureBits();
  std::vector<std::pair<StringRef, FeatureBitset>> Extra;
  for (StringRef Feature :
       split(F.getFnAttribute("target-features").getValueAsString(), ','))
    if (Feature.starts_with("+"))
      if (FeatureBitset Bits =
              With(Theirs + "," + Feature.str())->getFeatureBits();
          Bits != Base)
        Extra.emplace_back(Feature.drop_front(), Bits);
  SmallVector<StringRef> Names;
  for (const auto &[Name, Bits] : Extra)
    if (none_of(Extra, [&](const auto &More) {
          return More.second != Bits && (More.second & Bits) == Bits;
        }))
      Names.push_back(Name);
  return join(Names, ", ");
}

/// A call in \p Callee whose vectors or structures might be passed in another
/// way once it stands in \p Caller.
const CallBase *callAtRisk(const Function &Caller, const Function &Callee,
                           const TargetTransformInfo &TTI) {
  const CallBase *First = nullptr;
  for (const Instruction &I : instructions(Callee)) {
    const auto *Call = dyn_cast<CallBase>(&I);
    if (!Call || Call->isInlineAsm() || isa<IntrinsicInst>(Call))
      continue;
    SmallVector<Type *> Types(Call->getFunctionType()->subtypes());
    if (none_of(Types, [](Type *T) {
          return T->isVectorTy() || T->isAggregateType();
        }))
      continue;
    const Function *Target = Call->getCalledFunction();
    if (!Target || !TTI.areTypesABICompatible(&Caller, Target, Types))
      return Call;
    First = First ? First : Call;
  }
  return First;
}

class Search {
public:
  Search(CallBase &Call, Recorder &Into)
      : Caller(*Call.getFunction()), Callee(*Call.getCalledFunction()),
        Into(Into) {}

  void amongTargets(const TargetTransformInfo &TTI) {
    if (std::string Needed = featuresOnlyOf(Callee, Caller); !Needed.empty())
      return add("callee needs " + Needed,
                 Into.noteAt(Callee, "feature",
                             "the callee is compiled for `" + Needed +
                                 "`, and the caller is not"));
    std::string Extra = featuresOnlyOf(Caller, Callee);
    if (const CallBase *Inner = callAtRisk(Caller, Callee, TTI);
        Inner && !Extra.empty()) {
      const Function *Target = namedCallee(*Inner);
      std::string Name =
          Target ? "to `" + record::shortName(Target->getName()) + "`"
                 : "through a pointer";
      return add(
          "caller's " + Extra + " may change the call " + Name,
          Into.noteAt(*Inner, "feature",
                      "only the caller is compiled for `" + Extra +
                          "`, which LLVM fears may change how the call " +
                          Name + " passes vectors or structures"));
    }
    // Targets also have modes of their own, which they keep in attributes.
    for (Attribute A : differing())
      if (A.isStringAttribute())
        addAttribute(A);
  }

  void amongLibraries() {
    for (Attribute A : differing())
      if (A.isStringAttribute() &&
          A.getKindAsString().starts_with("no-builtin") &&
          Callee.hasFnAttribute(A.getKindAsString()))
        addAttribute(A);
  }

  /// Puts each difference to LLVM's rules alone, on a pair of empty functions.
  void amongTheRest() {
    auto Blank = [&] {
      std::unique_ptr<Function> F(Function::Create(
          Caller.getFunctionType(), GlobalValue::ExternalLinkage, 0U));
      F->setAttributes(Caller.getAttributes());
      return F;
    };
    std::unique_ptr<Function> Outer = Blank();
    for (Attribute A : differing()) {
      std::unique_ptr<Function> Inner = Blank();
      Inner->removeFnAttrs(AttributeMask().addAttribute(A));
      if (Attribute Theirs = sameKindIn(Callee, A); Theirs.isValid())
        Inner->addFnAttr(Theirs);
      if (!AttributeFuncs::areInlineCompatible(*Outer, *Inner))
        addAttribute(A);
    }
  }

  Conflict Found;

private:
  static Attribute sameKindIn(const Function &F, Attribute A) {
    return A.isStringAttribute() ? F.getFnAttribute(A.getKindAsString())
                                 : F.getFnAttribute(A.getKindAsEnum());
  }

  /// One attribute of each kind in which the two functions differ.
  SmallVector<Attribute> differing() const {
    SmallVector<Attribute> Result;
    for (Attribute A : Callee.getAttributes().getFnAttrs())
      if (sameKindIn(Caller, A) != A)
        Result.push_back(A);
    for (Attribute A : Caller.getAttributes().getFnAttrs())
      if (!sameKindIn(Callee, A).isValid())
        Result.push_back(A);
    return Result;
  }

  void addAttribute(Attribute A) {
    StringRef Name = A.isStringAttribute()
                         ? A.getKindAsString()
                         : Attribute::getNameFromAttrKind(A.getKindAsEnum());
    auto Spell = [&](const Function &F) {
      Attribute Own = sameKindIn(F, A);
      return Own.isValid() ? "has `" + Own.getAsString() + "`" : "lacks it";
    };
    bool OnCallee = sameKindIn(Callee, A).isValid();
    add(("caller and callee differ in " + Name).str(),
        OnCallee ? Into.noteAt(Callee, "attribute",
                               "the callee " + Spell(Callee) +
                                   ", and the caller " + Spell(Caller))
                 : Into.noteAt(Caller, "attribute",
                               "the caller " + Spell(Caller) +
                                   ", and the callee " + Spell(Callee)));
  }

  void add(const std::string &Summary, const record::Note &Cause) {
    if (Found.Notes.empty())
      Found.Summary = Summary;
    Found.Notes.push_back(Cause);
  }

  Function &Caller;
  Function &Callee;
  Recorder &Into;
};

} // namespace

Conflict findConflict(CallBase &Call, FunctionAnalysisManager &FAM,
                      Recorder &Into) {
  Function &Caller = *Call.getFunction();
  Function &Callee = *Call.getCalledFunction();
  Search Causes(Call, Into);
  const TargetTransformInfo &TTI = FAM.getResult<TargetIRAnalysis>(Callee);
  if (!TTI.areInlineCompatible(&Caller, &Callee))
    Causes.amongTargets(TTI);
  if (!FAM.getResult<TargetLibraryAnalysis>(Caller).areInlineCompatible(
          FAM.getResult<TargetLibraryAnalysis>(Callee), true))
    Causes.amongLibraries();
  if (!AttributeFuncs::areInlineCompatible(Caller, Callee))
    Causes.amongTheRest();
  return std::move(Causes.Found);
}

} // namespace inlay
