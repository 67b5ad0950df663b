#include "shared.h"

volatile int Device = 3;

int main() { return one(5) + two(6) + Mixer::mix(7) != 2431; }
