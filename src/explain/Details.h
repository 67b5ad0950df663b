#ifndef INLAY_EXPLAIN_DETAILS_H
#define INLAY_EXPLAIN_DETAILS_H

#include "inspect/Sources.h"
#include "inspect/Terminal.h"
#include "record/Record.h"

namespace inlay {

/// All that is on record about one site. \p Verbose adds the counters.
void printDetails(Terminal &Out, const record::Site &S, Sources &Files,
                  bool Verbose);

} // namespace inlay

#endif
