#ifndef INLAY_COST_BYTEPRICES_H
#define INLAY_COST_BYTEPRICES_H

#include "analysis/Parts.h"
#include "decision/Units.h"

namespace inlay {

/// To the nearest byte.
Bytes bytesOf(const Parts &Code, Family Target);

/// For one run through all of \p Code.
Cycles cyclesOf(const Parts &Code);

} // namespace inlay

#endif
