#include "trial/Inventory.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Mangler.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/StructuralHash.h"
#include "llvm/Transforms/Utils/ModuleUtils.h"

using namespace llvm;

namespace inlay::trial {
namespace {

/// A literal, of which the link keeps one copy.
const ConstantDataSequential *literalOf(const GlobalValue &G) {
  const auto *V = dyn_cast<GlobalVariable>(&G);
  return V && V->hasLocalLinkage() && V->isConstant() &&
                 V->hasGlobalUnnamedAddr()
             ? dyn_cast<ConstantDataSequential>(V->getInitializer())
             : nullptr;
}

Id nameOfGlobal(const GlobalValue &G) {
  if (const ConstantDataSequential *Literal = literalOf(G))
    return plan::idOf({plan::idOf(Literal->getRawDataValues())});
  // The numbers of variables such as `.str.7` are all that tells them apart.
  return plan::idOf(isa<GlobalVariable>(G) ? G.getName().split(".llvm.").first
                                           : plan::steadyName(G.getName()));
}

Binding bindingOf(const GlobalValue &G) {
  if (G.hasAppendingLinkage())
    return Binding::Root;
  if (G.hasLocalLinkage())
    return literalOf(G) ? Binding::Shared : Binding::Local;
  return G.isDiscardableIfUnused() ? Binding::Shared : Binding::Strong;
}

std::vector<Id> usesOf(const GlobalValue &G) {
  SmallPtrSet<const Constant *, 32> Seen{&G};
  SmallVector<const User *> Open{&G};
  if (const auto *F = dyn_cast<Function>(&G))
    for (const Instruction &I : instructions(*F))
      Open.push_back(&I);
  std::vector<Id> Uses;
  while (!Open.empty())
    for (const Value *Operand : Open.pop_back_val()->operands()) {
      const auto *C = dyn_cast_or_null<Constant>(Operand);
      if (!C || isa<ConstantData>(C) || !Seen.insert(C).second)
        continue;
      const auto *Used = dyn_cast<GlobalValue>(C);
      if (!Used)
        Open.push_back(C);
      else if (!Used->getName().starts_with("llvm."))
        Uses.push_back(nameOfGlobal(*Used));
    }
  sort(Uses);
  return Uses;
}

/// It has the function's name in it, so it need only tell apart the forms that
/// one function takes.
Id contentsOf(const Function &F) {
  SmallVector<uint64_t, 256> Parts{nameOf(F), StructuralHash(F, true),
                                   F.getCallingConv(), F.doesNotThrow()};
  for (const Instruction &I : instructions(F)) {
    Parts.push_back(I.getRawSubclassOptionalData());
    if (isa<LoadInst, StoreInst>(I))
      Parts.push_back(
          getLoadStoreAlignment(const_cast<Instruction *>(&I)).value());
    else if (const auto *Slot = dyn_cast<AllocaInst>(&I))
      Parts.push_back(F.getDataLayout()
                          .getTypeAllocSize(Slot->getAllocatedType())
                          .getKnownMinValue());
    else if (const auto *Call = dyn_cast<CallBase>(&I))
      Parts.append({Call->isTailCall(), Call->doesNotThrow(),
                    Call->doesNotReturn(), Call->getCallingConv()});
  }
  return plan::idOf(Parts) | 1;
}

Node nodeOf(const GlobalValue &G) {
  SmallString<128> Symbol;
  if (G.hasName())
    Mangler().getNameWithPrefix(Symbol, &G, /*CannotUsePrivateLabel=*/false);
  Node N{nameOfGlobal(G), plan::idOf(Symbol), bindingOf(G), 0, 0, usesOf(G)};
  if (const auto *F = dyn_cast<Function>(&G))
    N.Contents = contentsOf(*F);
  else if (const auto *V = dyn_cast<GlobalVariable>(&G);
           V && N.Bound != Binding::Root &&
           (V->isConstant() || !V->getInitializer()->isNullValue()))
    N.Bytes = int64_t(V->getDataLayout().getTypeAllocSize(V->getValueType()));
  return N;
}

/// An alias needs a definition to stand for.
bool canDrop(const Function &F) {
  return none_of(F.users(), IsaPred<GlobalAlias, GlobalIFunc>) &&
         none_of(F, [](const BasicBlock &B) { return B.hasAddressTaken(); });
}

} // namespace

bool takeInventory(Module &M, function_ref<bool(const Function &)> Wanted,
                   const DenseSet<Id> &Measured, std::vector<Node> &Into) {
  SmallVector<Function *> Dropped;
  SmallVector<GlobalValue *> Left;
  for (GlobalValue &G : M.global_values()) {
    if (G.isDeclarationForLinker())
      continue;
    auto *F = dyn_cast<Function>(&G);
    bool IsWanted = !F || Wanted(*F);
    if (IsWanted)
      Into.push_back(nodeOf(G));
    if (F && (!IsWanted || Measured.contains(Into.back().Contents)) &&
        canDrop(*F))
      Dropped.push_back(F);
    else if (F && F->hasName())
      Left.push_back(F);
  }
  if (Dropped.empty())
    return false;
  for (Function *F : Dropped) {
    F->deleteBody();
    F->setComdat(nullptr);
  }
  // Their callers may be gone.
  appendToCompilerUsed(M, Left);
  return true;
}

} // namespace inlay::trial
