// The constants of the file format, which docs/explaining.md describes.

#ifndef INLAY_RECORD_FORMAT_H
#define INLAY_RECORD_FORMAT_H

#include "llvm/ADT/StringRef.h"

namespace inlay::record {

inline constexpr llvm::StringLiteral Extension = ".inlay";
inline constexpr llvm::StringLiteral Magic = "INLAYREC";
/// The reader must go on reading every earlier one.
inline constexpr uint64_t Version = 1;
inline constexpr size_t ChecksumBytes = 8;

/// Amounts are clamped to this, and a site has no more entries than that, so no
/// sum or difference of sums overflows.
inline constexpr int64_t MaxAmount = int64_t(1) << 50;
inline constexpr size_t MaxEntries = 1024;

} // namespace inlay::record

#endif
