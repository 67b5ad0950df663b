#include "analysis/KnownMemory.h"
#include "analysis/Arguments.h"
#include "llvm/Analysis/ConstantFolding.h"
#include "llvm/IR/GlobalVariable.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;

namespace inlay {
namespace {

constexpr unsigned MaxLookBack = 48;
constexpr unsigned MaxWrites = MaxLookBack;

const Instruction *previous(const Instruction &I) {
  if (const Instruction *Before = I.getPrevNode())
    return Before;
  const BasicBlock *Block = I.getParent()->getSinglePredecessor();
  return Block ? &Block->back() : nullptr;
}

/// What \p Fill writes, if that is constant.
Constant *contentsOf(const MemIntrinsic &Fill, uint64_t Size) {
  if (const auto *Set = dyn_cast<MemSetInst>(&Fill)) {
    const auto *Byte = dyn_cast<ConstantInt>(Set->getValue());
    return Byte && Byte->isZero()
               ? Constant::getNullValue(ArrayType::get(Byte->getType(), Size))
               : nullptr;
  }
  auto *Source = dyn_cast<GlobalVariable>(Fill.getArgOperand(1));
  return Source && Source->isConstant() && Source->hasDefinitiveInitializer()
             ? Source->getInitializer()
             : nullptr;
}

} // namespace

KnownMemory::KnownMemory(const CallBase &Site, ArrayRef<Known> Args)
    : DL(Site.getDataLayout()) {
  if (none_of(Args, [](const Known &K) { return K.hasAddress(); }))
    return;
  // Through any other pointer, a store may hit any object but a stack slot.
  bool OnlySlots = false;
  const Instruction *I = previous(Site);
  for (unsigned Steps = 0; I && Steps < MaxLookBack; I = previous(*I)) {
    Steps += !I->isDebugOrPseudoInst();
    if (!I->mayWriteToMemory() || I->isLifetimeStartOrEnd() ||
        I->isDebugOrPseudoInst())
      continue;
    const auto *Store = dyn_cast<StoreInst>(I);
    const auto *Fill = dyn_cast<MemIntrinsic>(I);
    const auto *Length =
        Fill ? dyn_cast<ConstantInt>(Fill->getLength()) : nullptr;
    if (!Store && (!Length || I->isVolatile()))
      break;
    Known At = addressAmong(Store ? Store->getOperand(1) : Fill->getRawDest(),
                            Site, Args);
    if (!At.hasAddress() || (OnlySlots && At.Slot == Known::None)) {
      OnlySlots = true;
    } else if (Store) {
      Value *Stored = Store->getOperand(0);
      write(At, Stored->getType(), dyn_cast<Constant>(Stored),
            Store->isSimple());
    } else {
      uint64_t Size = Length->getLimitedValue();
      Writes.push_back(
          {At.Object, At.Offset, Size, contentsOf(*Fill, Size), false});
    }
  }
  std::reverse(Writes.begin(), Writes.end());
}

std::optional<Constant *> KnownMemory::read(const Known &Address,
                                            Type *Ty) const {
  if (Writes.empty() || !Address.hasAddress() || Ty->isScalableTy())
    return std::nullopt;
  uint64_t Size = DL.getTypeStoreSize(Ty);
  for (const Write &W : reverse(Writes)) {
    uint64_t Into = uint64_t(Address.Offset) - uint64_t(W.Offset);
    if (W.Object != Address.Object || (Into >= W.Size && -Into >= Size))
      continue;
    if (Into >= W.Size || Size > W.Size - Into)
      break;
    if (Constant *Folded = W.Value ? ConstantFoldLoadFromConst(
                                         W.Value, Ty, APInt(64, Into), DL)
                                   : nullptr)
      return Folded;
    if (W.InRegister)
      return nullptr;
    break;
  }
  return std::nullopt;
}

void KnownMemory::write(const Known &Address, Type *Ty, Constant *Value,
                        bool Certain) {
  if (Writes.size() == MaxWrites)
    Writes.erase(Writes.begin());
  // A scalable value may reach to the end of its object.
  bool IsFixed = !Ty->isScalableTy();
  Writes.push_back(
      {Address.Object, Address.Offset,
       IsFixed ? DL.getTypeStoreSize(Ty).getFixedValue() : maxUIntN(63),
       Certain && IsFixed ? Value : nullptr, Certain && IsFixed});
}

void KnownMemory::clobber(function_ref<bool(int)> IsPrivate) {
  erase_if(Writes, [&](const Write &W) { return !IsPrivate(W.Object); });
}

} // namespace inlay
