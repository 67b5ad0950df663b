#include "analysis/Arguments.h"
#include "analysis/Fold.h"
#include "llvm/IR/GlobalAlias.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Operator.h"

using namespace llvm;

namespace inlay {
namespace {

struct Address {
  const Value *Object;
  int64_t Offset;
};

/// Unreachable code may define a pointer in terms of itself.
constexpr unsigned MaxAddressSteps = 256;

std::optional<Address> traceAddress(const Value *Pointer,
                                    const DataLayout &DL) {
  Address At{Pointer, 0};
  for (unsigned Steps = 0; Steps < MaxAddressSteps; ++Steps) {
    if (const auto *Alias = dyn_cast<GlobalAlias>(At.Object);
        Alias && !Alias->isInterposable()) {
      At.Object = Alias->getAliasee();
      continue;
    }
    const auto *GEP = dyn_cast<GEPOperator>(At.Object);
    if (!GEP)
      return At;
    std::optional<int64_t> Offset = offsetAfter(
        *GEP, At.Offset, DL, [](Value *V) { return dyn_cast<ConstantInt>(V); });
    if (!Offset)
      break;
    At = {GEP->getPointerOperand(), *Offset};
  }
  return std::nullopt;
}

uint64_t offsetFromFirst(ArrayRef<Known> Args, const Known &K) {
  return K.hasAddress() ? uint64_t(K.Offset) - uint64_t(Args[K.Object].Offset)
                        : 0;
}

} // namespace

Arguments readArguments(const CallBase &Call, const Function &Callee,
                        const DataLayout &DL) {
  Arguments Args(Callee.arg_size());
  SmallDenseMap<const Value *, int, 8> FirstPointerInto;
  for (unsigned I = 0; I < Args.size(); ++I) {
    Value *Actual = Call.getArgOperand(I);
    Known &K = Args[I];
    if (isa<Constant>(Actual) || Actual->getType()->isAggregateType())
      K.Equals = Actual;
    if (!Actual->getType()->isPointerTy())
      continue;
    K.NonNull = Call.paramHasAttr(I, Attribute::NonNull);
    if (std::optional<Address> At = traceAddress(Actual, DL)) {
      K.Object = FirstPointerInto.try_emplace(At->Object, int(I)).first->second;
      K.Offset = At->Offset;
      if (isa<AllocaInst>(At->Object))
        K.Slot = K.Object;
    }
  }
  return Args;
}

const AllocaInst &stackSlotOf(const CallBase &Call, int Slot) {
  return *cast<AllocaInst>(
      traceAddress(Call.getArgOperand(Slot), Call.getDataLayout())->Object);
}

Known addressAmong(const Value *Pointer, const CallBase &Call,
                   ArrayRef<Known> Args) {
  const DataLayout &DL = Call.getDataLayout();
  if (std::optional<Address> At = traceAddress(Pointer, DL))
    for (auto [Index, Arg] : enumerate(Args))
      if (Arg.Object == int(Index) &&
          traceAddress(Call.getArgOperand(Index), DL)->Object == At->Object)
        return {.Offset = At->Offset, .Object = Arg.Object, .Slot = Arg.Slot};
  return {};
}

bool outliveTheirSite(ArrayRef<Known> Args) {
  return all_of(Args, [](const Known &K) {
    return !K.Equals || isa<ConstantData>(K.Equals);
  });
}

bool revealTheSame(ArrayRef<Known> A, ArrayRef<Known> B) {
  return std::equal(A.begin(), A.end(), B.begin(),
                    [&](const Known &X, const Known &Y) {
                      return X.Equals == Y.Equals && X.Object == Y.Object &&
                             X.Slot == Y.Slot && X.NonNull == Y.NonNull &&
                             offsetFromFirst(A, X) == offsetFromFirst(B, Y);
                    });
}

} // namespace inlay
