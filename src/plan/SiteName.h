// How a plan names a call, without lines or debug information.
//
//     static int clamp(int);
//     static int mix(int a, int b) { return clamp(a) + clamp(b); }
//     int blend(int a) { return mix(a, 7); }
//
// The calls in `mix` are `clamp#1/2` and `clamp#2/2`: the first and the second
// of its two calls of `clamp`. Once `mix` is inlined, `blend` has the calls
// `mix > clamp#1/2` and `mix > clamp#2/2`. Calls are counted before anything is
// inlined, so a name depends on no decision. It changes only if that function
// gains or loses a call of that callee, and then no old name fits a wrong call.

#ifndef INLAY_PLAN_SITENAME_H
#define INLAY_PLAN_SITENAME_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include <optional>
#include <string>

namespace inlay::plan {

/// Stands for a name. It is the same on every host.
using Id = uint64_t;

Id idOf(llvm::StringRef Text);
Id idOf(llvm::ArrayRef<uint64_t> Parts);

/// \p Symbol without the numbers by which LLVM keeps local names apart, since
/// those change with the rest of the program.
llvm::StringRef steadyName(llvm::StringRef Symbol);

struct SiteName {
  /// The function that has the call now.
  llvm::StringRef Caller;
  /// The function that had it first. Two copies in one caller share a name.
  llvm::StringRef WrittenIn;
  llvm::StringRef Callee;
  /// Counted from one. Both are zero for a call that a later pass has made.
  unsigned Number = 0;
  unsigned Count = 0;

  Id id() const;
  /// The same call where it was written.
  SiteName original() const {
    return {WrittenIn, WrittenIn, Callee, Number, Count};
  }

  /// All but the caller, as in "mix > clamp#1/2".
  std::string text() const;
  static std::optional<SiteName> parse(llvm::StringRef Caller,
                                       llvm::StringRef Text);
};

} // namespace inlay::plan

#endif
