#ifndef INLAY_ANALYSIS_KNOWN_H
#define INLAY_ANALYSIS_KNOWN_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/IR/Argument.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Instruction.h"

namespace inlay {

/// What a call site lets us know about one value in the callee.
///
/// Objects of the caller are named by the first argument that points into
/// them. Nothing else about them matters, so two sites that pass different
/// objects in the same way know the same.
struct Known {
  static constexpr int None = -1;

  /// A constant, or a value of the caller that aggregates are taken from.
  llvm::Value *Equals = nullptr;
  /// The value points Offset bytes into Object, or is that address as an
  /// integer.
  int64_t Offset = 0;
  int Object = None;
  /// The value points into this stack slot of the caller, at a fixed place.
  int Slot = None;
  bool NonNull = false;

  bool hasAddress() const { return Object != None; }
  bool sameObjectAs(const Known &Other) const {
    return hasAddress() && Object == Other.Object;
  }
  bool sameAddressAs(const Known &Other) const {
    return sameObjectAs(Other) && Offset == Other.Offset;
  }
  bool saysAnything() const { return Equals || hasAddress() || Slot != None; }

  /// What carries over to a copy of the pointer.
  Known address() const {
    return {.Offset = Offset, .Object = Object, .Slot = Slot};
  }
};

/// Everything known so far during one walk.
class KnownValues {
public:
  explicit KnownValues(llvm::ArrayRef<Known> Arguments)
      : Arguments(Arguments) {}

  /// The reference lasts until the next learn().
  const Known &operator[](const llvm::Value *V) const {
    if (const auto *I = llvm::dyn_cast<llvm::Instruction>(V)) {
      auto Found = Results.find(I);
      return Found == Results.end() ? Nothing : Found->second;
    }
    if (const auto *A = llvm::dyn_cast<llvm::Argument>(V))
      return Arguments[A->getArgNo()];
    return Nothing;
  }

  void learn(const llvm::Instruction &I, const Known &K) {
    Results.try_emplace(&I, K);
  }

  /// The constant that \p V becomes thanks to this site. A literal is not one.
  template <typename T = llvm::Constant>
  T *becomes(const llvm::Value *V) const {
    return llvm::dyn_cast_if_present<T>((*this)[V].Equals);
  }

  /// The constant that \p V is or becomes.
  template <typename T = llvm::Constant> T *constant(llvm::Value *V) const {
    return llvm::isa<llvm::Constant>(V) ? llvm::dyn_cast<T>(V) : becomes<T>(V);
  }

  llvm::Value *constantOrSelf(llvm::Value *V) const {
    llvm::Constant *C = becomes(V);
    return C ? C : V;
  }

private:
  static constexpr Known Nothing{};
  llvm::ArrayRef<Known> Arguments;
  llvm::SmallDenseMap<const llvm::Instruction *, Known, 32> Results;
};

} // namespace inlay

#endif
