// A site as JSON, which docs/explaining.md describes.

#ifndef INLAY_INSPECT_JSON_H
#define INLAY_INSPECT_JSON_H

#include "record/Record.h"
#include "llvm/Support/JSON.h"

namespace inlay {

/// Rises when a field goes or changes its meaning, not when one is added.
inline constexpr int JsonVersion = 1;

/// JSON must be UTF-8, and a file's name need not be.
llvm::json::Value jsonText(llvm::StringRef Text);

/// The fields that say which call \p S is.
void writeIdentity(llvm::json::OStream &J, const record::Site &S);
void writeSite(llvm::json::OStream &J, const record::Site &S);

} // namespace inlay

#endif
