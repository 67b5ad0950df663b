#include "analysis/CallAbi.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"

using namespace llvm;

namespace inlay {
namespace {

constexpr StringLiteral KeptMark = "inlay-changes-abi";

bool haveSameTarget(const Function &A, const Function &B) {
  return all_of(std::array{"target-cpu", "target-features"}, [&](auto Name) {
    return A.getFnAttribute(Name) == B.getFnAttribute(Name);
  });
}

void addVectorsIn(Type *Whole, SmallVectorImpl<Type *> &Vectors) {
  if (isa<FixedVectorType>(Whole))
    Vectors.push_back(Whole);
  else
    for (Type *Part : Whole->subtypes())
      addVectorsIn(Part, Vectors);
}

/// Compares the conventions of other functions with the caller's, as that will
/// be once it has taken in the callee.
class Conventions {
public:
  Conventions(CallBase &Site, FunctionAnalysisManager &FAM)
      : Site(Site), FAM(FAM) {}
  Conventions(const Conventions &) = delete;

  ~Conventions() {
    if (!Merged)
      return;
    FAM.clear(*Merged, "");
    Merged->eraseFromParent();
  }

  bool differFor(const CallBase &Call, Function &Other) {
    SmallVector<Type *, 2> Vectors;
    addVectorsIn(Call.getType(), Vectors);
    for (const Value *Argument : Call.args())
      addVectorsIn(Argument->getType(), Vectors);
    return any_of(Vectors, [&](Type *Vector) {
      return registersFor(Vector, Other) != registersFor(Vector, merged());
    });
  }

private:
  unsigned registersFor(Type *Vector, Function &F) {
    return FAM.getResult<TargetIRAnalysis>(F).getNumberOfParts(Vector);
  }

  /// A wide callee can unlock registers that the caller has not used so far.
  Function &merged() {
    if (!Merged) {
      Function &Caller = *Site.getFunction();
      Merged =
          Function::Create(Caller.getFunctionType(), Function::ExternalLinkage,
                           "", Caller.getParent());
      Merged->setAttributes(Caller.getAttributes());
      AttributeFuncs::mergeAttributesForInlining(*Merged,
                                                 *Site.getCalledFunction());
    }
    return *Merged;
  }

  CallBase &Site;
  FunctionAnalysisManager &FAM;
  Function *Merged = nullptr;
};

} // namespace

bool isForced(const CallBase &Call) {
  const Function *Callee = Call.getCalledFunction();
  return Callee && !Callee->empty() &&
         Call.hasFnAttr(Attribute::AlwaysInline) &&
         !Call.getAttributes().hasFnAttr(Attribute::NoInline);
}

const CallBase *callThatChangesAbi(CallBase &Site,
                                   FunctionAnalysisManager &FAM) {
  SmallSetVector<Function *, 4> Moved;
  auto Move = [&](const CallBase &Call) {
    Moved.insert(Call.getCalledFunction());
    // A callback becomes a direct call, and is then forced in turn.
    for (Value *Argument : Call.args())
      if (auto *F = dyn_cast<Function>(Argument);
          F && F->hasFnAttribute(Attribute::AlwaysInline))
        Moved.insert(F);
  };
  Move(Site);

  Conventions Afterwards(Site, FAM);
  for (size_t Next = 0; Next < Moved.size(); ++Next) {
    Function &Home = *Moved[Next];
    if (haveSameTarget(Home, *Site.getFunction()))
      continue;
    for (Instruction &I : instructions(Home)) {
      auto *Call = dyn_cast<CallBase>(&I);
      if (!Call || Call->isInlineAsm() || Call->getIntrinsicID())
        continue;
      Function *Target = Call->getCalledFunction();
      if (isForced(*Call))
        Move(*Call);
      else if (Afterwards.differFor(*Call, Home) &&
               (!Target || Afterwards.differFor(*Call, *Target)))
        return Call;
    }
  }
  return nullptr;
}

void keepForAbi(CallBase &Site) {
  Site.removeFnAttr(Attribute::AlwaysInline);
  Site.addFnAttr(Attribute::NoInline);
  Site.addFnAttr(Attribute::get(Site.getContext(), KeptMark));
}

bool isKeptForAbi(const CallBase &Site) {
  return Site.getAttributes().hasFnAttr(KeptMark);
}

} // namespace inlay
