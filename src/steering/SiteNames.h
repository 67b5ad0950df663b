// Gives each call its name, and keeps it while calls are copied and moved.
//
// A call carries its number as metadata, which no pass acts on. But a call that
// is inlined at an invoke becomes an invoke itself, and keeps only its
// attributes. Those do change what passes do, so the number is an attribute
// just until the inliner is done with the caller. The same goes for the pass
// that makes calls anew without their dead arguments.

#ifndef INLAY_STEERING_SITENAMES_H
#define INLAY_STEERING_SITENAMES_H

#include "plan/SiteName.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/IR/InstrTypes.h"
#include "llvm/IR/ValueHandle.h"

namespace inlay {

/// For one module.
class SiteNames {
public:
  /// \p Call must be direct. The name lasts as long as its two functions.
  plan::SiteName of(llvm::CallBase &Call);

  /// To be called just before \p Call is inlined.
  void willInline(llvm::CallBase &Call);
  /// To be called before any other pass runs.
  void finishPass();
  /// To be called around a pass that replaces the calls of local functions.
  void shelter(llvm::Module &M);
  void recover(llvm::Module &M);
  /// Leaves no trace in \p M.
  void erase(llvm::Module &M);

private:
  struct Origin {
    llvm::StringRef WrittenIn;
    unsigned Number;
    unsigned Count;
  };

  void number(llvm::Function &F);
  std::optional<unsigned> tagOf(const llvm::CallBase &Call) const;
  void setTag(llvm::CallBase &Call, unsigned Tag) const;

  void copyToAttribute(llvm::CallBase &Call) const;
  void takeFromAttributes(llvm::Function &F) const;

  unsigned Kind = 0;
  llvm::StringSet<> Numbered;
  /// By tag.
  std::vector<Origin> Origins;
  /// Functions whose calls may have attributes of ours.
  llvm::SmallVector<llvm::WeakVH> Marked;
};

} // namespace inlay

#endif
