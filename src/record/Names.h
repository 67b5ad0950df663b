// Symbols, as people write and read them.

#ifndef INLAY_RECORD_NAMES_H
#define INLAY_RECORD_NAMES_H

#include "llvm/ADT/StringRef.h"
#include <string>

namespace inlay::record {

/// Without the suffix by which passes and LTO name their copies of a function.
inline llvm::StringRef originalOf(llvm::StringRef Symbol) {
  return Symbol.take_front(Symbol.find('.', 1));
}

/// Whether \p Symbol holds what partial inlining left out of a head.
bool isRest(llvm::StringRef Symbol);

/// As in `std::vector<int, std::allocator<int>>::push_back(int const&)`.
std::string fullName(llvm::StringRef Symbol);

/// As in `std::vector::push_back`.
std::string shortName(llvm::StringRef Symbol);

/// \p Name without its template arguments and parameters.
std::string withoutArguments(llvm::StringRef Name);

/// Whether someone who types \p Query may mean \p Symbol: by the symbol itself,
/// or by the end of its short or full name.
bool answersTo(llvm::StringRef Symbol, llvm::StringRef Query);

} // namespace inlay::record

#endif
