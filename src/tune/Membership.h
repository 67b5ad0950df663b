// Which files of a build belong to the program that is being tuned. A build
// also has tests and tools, and its database does not say what is linked with
// what.

#ifndef INLAY_TUNE_MEMBERSHIP_H
#define INLAY_TUNE_MEMBERSHIP_H

#include "tune/Binary.h"
#include "tune/Project.h"

namespace inlay::tune {

/// \p Sources, which have been parsed, without those of other programs. Fails
/// if that would take a guess. \p Program may be null.
llvm::Expected<std::vector<Source>> membersOf(const Binary *Program,
                                              std::vector<Source> Sources);

} // namespace inlay::tune

#endif
