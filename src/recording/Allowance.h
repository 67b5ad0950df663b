// How the allowance of a site came about.
//
// The tariff gives only the result. So it is asked again and again, starting
// from a call that saves nothing and adding one fact of the site each time.
// Each entry is the step that one fact makes.

#ifndef INLAY_RECORDING_ALLOWANCE_H
#define INLAY_RECORDING_ALLOWANCE_H

#include "policy/Worth.h"
#include "record/Record.h"

namespace inlay {

/// Sums to the allowance of \p Site.
record::Account allowanceOf(const ByteFigures &Site, Tariff Prices);

} // namespace inlay

#endif
