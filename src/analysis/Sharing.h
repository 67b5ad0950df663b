// Will an inline function vanish from the link if this file stops calling it?
//
// Every file that uses a `linkonce_odr` function has a copy, and the linker
// keeps one. Inlining all of our calls saves its bytes only if no other file
// still needs it. If one does, we have added a copy for nothing.
//
// That other files contain the function is no harm in itself. Most are helpers
// that each file reaches through the same inline caller, and the linker keeps
// one copy of that caller too. What matters is whether another file has a
// caller that we do not see, and Signs.def lists the signs of that.

#ifndef INLAY_ANALYSIS_SHARING_H
#define INLAY_ANALYSIS_SHARING_H

#include "llvm/IR/Function.h"
#include <array>

namespace inlay {

enum class Sign {
#define SIGN(Name) Name,
#include "analysis/Signs.def"
};

inline constexpr std::array SignNames{
#define SIGN(Name) #Name,
#include "analysis/Signs.def"
};

/// How strongly each sign shows.
using Signs = std::array<int, SignNames.size()>;

/// Takes time for each use of \p F.
Signs signsOfSharing(const llvm::Function &F, unsigned Instructions);

/// Whether the shared C++ library is likely to define \p F too. It holds the
/// strings, streams and locales of `char` and `wchar_t`.
bool isInSharedLibrary(const llvm::Function &F);

} // namespace inlay

#endif
