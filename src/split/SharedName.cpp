#include "split/SharedName.h"
#include "support/Compat.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/Operator.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;

namespace inlay {
namespace {

/// Spells out a function without the names of its types, values and metadata,
/// which differ from file to file.
class Spelling {
public:
  explicit Spelling(const Function &F) {
    for (const Argument &Parameter : F.args())
      Numbers.try_emplace(&Parameter, Numbers.size());
    for (const BasicBlock &Block : F) {
      Numbers.try_emplace(&Block, Numbers.size());
      for (const Instruction &I : Block)
        Numbers.try_emplace(&I, Numbers.size());
    }
    add(F.getFunctionType());
    add(F.getAttributes());
    OS << F.getCallingConv() << F.getSection();
    if (F.hasPersonalityFn())
      add(F.getPersonalityFn());
    for (const Instruction &I : instructions(F))
      addInstruction(I);
  }

  std::optional<uint64_t> hash() const {
    return Complete ? std::optional(xxh3_64bits(Text)) : std::nullopt;
  }

private:
  void add(Type *Ty) {
    if (const auto *Struct = dyn_cast<StructType>(Ty))
      OS << (Struct->isPacked() ? "<{" : "{");
    else if (Ty->isArrayTy())
      OS << '[' << Ty->getArrayNumElements();
    else if (const auto *Signature = dyn_cast<FunctionType>(Ty))
      OS << (Signature->isVarArg() ? "(..." : "(");
    else
      OS << *Ty;
    for (Type *Inner : Ty->subtypes())
      add(Inner);
    OS << ';';
  }

  void add(AttributeList List) {
    for (AttributeSet Set : List) {
      for (Attribute A : Set) {
        if (!A.isTypeAttribute()) {
          OS << A.getAsString();
          continue;
        }
        OS << Attribute::getNameFromAttrKind(A.getKindAsEnum());
        add(A.getValueAsType());
      }
      OS << ';';
    }
  }

  void add(const Value *V) {
    OS << ' ';
    if (auto Local = Numbers.find(V); Local != Numbers.end())
      OS << '%' << Local->second;
    else if (const auto *Global = dyn_cast<GlobalValue>(V))
      addGlobal(*Global);
    else if (isa<ConstantData>(V))
      OS << *V;
    else if (isa<ConstantAggregate, GEPOperator>(V))
      addUser(*cast<User>(V));
    else
      Complete = false;
  }

  void addGlobal(const GlobalValue &Global) {
    const auto *Variable = dyn_cast<GlobalVariable>(&Global);
    if (!Global.hasLocalLinkage())
      OS << '@' << Global.getName();
    else if (Variable && Variable->isConstant() &&
             Variable->hasGlobalUnnamedAddr() &&
             isa<ConstantData>(Variable->getInitializer()))
      add(Variable->getInitializer());
    else
      Complete = false;
  }

  void addUser(const User &U) {
    OS << '(' << U.getValueID() << ' ' << U.getRawSubclassOptionalData();
    add(U.getType());
    if (const auto *GEP = dyn_cast<GEPOperator>(&U))
      add(GEP->getSourceElementType());
    for (const Value *Operand : U.operands())
      add(Operand);
    OS << ')';
  }

  void addInstruction(const Instruction &I) {
    if (isa<NoAliasScopeDeclInst>(I))
      return;
    addUser(I);
    if (const auto *Call = dyn_cast<CallBase>(&I)) {
      add(Call->getFunctionType());
      add(Call->getAttributes());
      OS << Call->getCallingConv();
      for (const CallBase::BundleOpInfo &Bundle : Call->bundle_op_infos())
        OS << Bundle.Tag->getKey() << Bundle.Begin;
    } else if (isa<LoadInst, StoreInst>(I)) {
      OS << getLoadStoreAlignment(const_cast<Instruction *>(&I)).value()
         << I.isVolatile();
      Complete &= !I.isAtomic();
    } else if (const auto *Alloca = dyn_cast<AllocaInst>(&I)) {
      add(Alloca->getAllocatedType());
      OS << Alloca->getAlign().value();
    } else if (const auto *Compare = dyn_cast<CmpInst>(&I)) {
      OS << Compare->getPredicate();
    } else if (const auto *Phi = dyn_cast<PHINode>(&I)) {
      for (const BasicBlock *From : Phi->blocks())
        add(From);
    } else if (const auto *Switch = dyn_cast<SwitchInst>(&I)) {
      for (const auto &Case : Switch->cases())
        add(Case.getCaseValue());
    } else if (const auto *Extract = dyn_cast<ExtractValueInst>(&I)) {
      interleaveComma(Extract->indices(), OS);
    } else if (const auto *Insert = dyn_cast<InsertValueInst>(&I)) {
      interleaveComma(Insert->indices(), OS);
    } else if (const auto *Pad = dyn_cast<LandingPadInst>(&I)) {
      OS << Pad->isCleanup();
    } else {
      Complete &=
          isa<BinaryOperator, UnaryOperator, CastInst, SelectInst,
              GetElementPtrInst, FreezeInst, BranchInst, ReturnInst, ResumeInst,
              UnreachableInst, ExtractElementInst, InsertElementInst>(I);
    }
  }

  DenseMap<const Value *, unsigned> Numbers;
  std::string Text;
  raw_string_ostream OS{Text};
  bool Complete = true;
};

} // namespace

void shareWithOtherFiles(Function &Rest, StringRef Original) {
  std::optional<uint64_t> Hash = Spelling(Rest).hash();
  if (!Hash)
    return;
  Module &M = *Rest.getParent();
  // Demanglers take only digits after the suffix.
  std::string Name = (Original + ".rest." + Twine(*Hash)).str();
  if (M.getNamedValue(Name))
    return;
  Rest.setName(Name);
  Rest.setLinkage(GlobalValue::LinkOnceODRLinkage);
  Rest.setVisibility(GlobalValue::HiddenVisibility);
  if (compat::tripleOf(M).supportsCOMDAT())
    Rest.setComdat(M.getOrInsertComdat(Name));
}

} // namespace inlay
