#ifndef INLAY_TEST_UNIT_RANDOMMODULE_H
#define INLAY_TEST_UNIT_RANDOMMODULE_H

#include <string>

namespace inlay {

/// IR in which `@caller` calls a few random functions in many ways. It is valid
/// but not meant to be run. With \p Counts, functions have entry counts.
std::string randomModule(unsigned Seed, bool Counts);

} // namespace inlay

#endif
