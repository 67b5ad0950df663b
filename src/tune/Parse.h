// From sources to bitcode that no pass has seen.

#ifndef INLAY_TUNE_PARSE_H
#define INLAY_TUNE_PARSE_H

#include "tune/Workshop.h"

namespace inlay::tune {

/// Parses those of \p Sources that have changed since the last run, or whose
/// headers have. Returns how each one ended.
llvm::Expected<std::vector<Ending>> parse(llvm::MutableArrayRef<Source> Sources,
                                          Workshop &Shop);

/// The files after the colon of a rule that clang has written for make.
std::vector<std::string> prerequisitesIn(llvm::StringRef Rule);

} // namespace inlay::tune

#endif
