#include "shared.h"

// The link drops this, once its only call is inlined.
int exported(int Seed) { return Seed * Device + Seed / (Device + 2) + Device % 5 + Seed % (Device + 9); }

int one(int Seed) { return Mixer::mix(Seed) + exported(Seed); }
