#ifndef INLAY_PLAN_WRITER_H
#define INLAY_PLAN_WRITER_H

#include "plan/Plan.h"

namespace inlay::plan {

/// The header of a new plan.
std::string emptyHeader();

/// The header and the sections that were read stay as they stood.
std::string printPlan(const Plan &P);

/// One item for `pins`, on one line.
std::string printPin(const Pin &P);

} // namespace inlay::plan

#endif
