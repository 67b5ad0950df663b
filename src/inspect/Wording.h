// The words and numbers that all three commands use for a site.

#ifndef INLAY_INSPECT_WORDING_H
#define INLAY_INSPECT_WORDING_H

#include "record/Record.h"
#include <string>

namespace inlay {

/// As in "-15,000".
std::string grouped(int64_t Number);
/// As in "+15,000".
std::string withSign(int64_t Number);
/// As in "1 call" and "2 calls".
std::string counted(size_t Count, llvm::StringRef Noun);

/// With an ellipsis in place of what is beyond \p MaxBytes.
std::string clipped(llvm::StringRef Text, size_t MaxBytes);

/// Relative to the current folder, if it is in there.
std::string shownPath(llvm::StringRef Path);
/// As in "main.c:12", or only the file if the line is not known.
std::string shownPlace(llvm::StringRef File, unsigned Line);

/// The short name, in backticks.
std::string quoted(const record::Function &F);

/// What the cost must stay below, such as "threshold".
llvm::StringRef limitName(const record::Reasons &Why);
/// As in "cost 35 < threshold 225", or "callee is noinline".
std::string briefly(const record::Reasons &Why);

/// Orders sites from the coldest to the hottest. Measured ones come last.
std::pair<uint64_t, uint64_t> heatOf(const record::Site &S);

} // namespace inlay

#endif
