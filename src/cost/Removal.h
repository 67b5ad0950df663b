#ifndef INLAY_COST_REMOVAL_H
#define INLAY_COST_REMOVAL_H

#include "analysis/CalleeFacts.h"
#include "decision/Units.h"

namespace inlay {

/// How likely the link is to drop a function that this file no longer needs.
int percentVanishing(CalleeFacts &Callee);

/// What the linked program saves once this file no longer calls \p Callee. For
/// an inline function, that is its size times the chance that no other file
/// needs it. Takes time for each use.
Bytes savingOfRemoval(CalleeFacts &Callee);

} // namespace inlay

#endif
