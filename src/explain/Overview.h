#ifndef INLAY_EXPLAIN_OVERVIEW_H
#define INLAY_EXPLAIN_OVERVIEW_H

#include "inspect/Terminal.h"
#include "record/Build.h"

namespace inlay {

/// A table with a row for each call as it is written. Past \p Limit rows, it
/// keeps the hottest refusals.
void printOverview(Terminal &Out, const record::Sites &Sites, size_t Limit);

} // namespace inlay

#endif
