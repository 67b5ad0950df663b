#ifndef INLAY_BENCH_FLEET_H
#define INLAY_BENCH_FLEET_H

#include "text.h"

#include <toml++/toml.h>

/// The configuration file of a fleet of servers.
std::string generateFleet(Random &Rng);

/// Gives every server the defaults that it does not override.
void applyDefaults(toml::table &Fleet);

/// Adds every value, and the results of some look-ups, to the checksum.
void inspect(const toml::table &Fleet, Checksum &Sum);

#endif
