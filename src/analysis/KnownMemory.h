// What the objects that a call's arguments point into are known to hold.
//
//     struct pin p = {.port = 2, .mode = OUT};
//     setup(&p);
//
// Once `setup` is inlined, its loads from `p` are constants. The stores are
// found by reading backwards from the call, and the walk keeps them up to date.
// This overlooks some aliasing, and LLVM folds loads only after inlining, so it
// must never decide whether an obstacle is live.

#ifndef INLAY_ANALYSIS_KNOWNMEMORY_H
#define INLAY_ANALYSIS_KNOWNMEMORY_H

#include "analysis/Known.h"
#include "llvm/IR/Instructions.h"

namespace inlay {

class KnownMemory {
public:
  KnownMemory(const llvm::CallBase &Site, llvm::ArrayRef<Known> Args);

  /// Absent if a load of \p Ty at \p Address has to read memory. Null if it
  /// yields a value that is in a register but not constant.
  std::optional<llvm::Constant *> read(const Known &Address,
                                       llvm::Type *Ty) const;

  /// \p Value may be null. A store that is not \p Certain to run only makes
  /// the place unknown.
  void write(const Known &Address, llvm::Type *Ty, llvm::Constant *Value,
             bool Certain);

  /// Forgets all objects but those for which \p IsPrivate holds.
  void clobber(llvm::function_ref<bool(int Object)> IsPrivate);

  bool empty() const { return Writes.empty(); }

private:
  struct Write {
    int Object;
    int64_t Offset;
    uint64_t Size;
    /// The bytes written, or null.
    llvm::Constant *Value;
    bool InRegister;
  };

  const llvm::DataLayout &DL;
  /// The latest comes last.
  llvm::SmallVector<Write, 4> Writes;
};

} // namespace inlay

#endif
