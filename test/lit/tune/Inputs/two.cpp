#include "shared.h"

// No other file needs this one, which stock clang does not count on.
template <int (*)(int)>
struct For;
using Own = Scrambler<WithAVeryLongNameThatSpeaksForUseInJustOneFile, For<two>>;

int two(int Seed) { return Mixer::mix(Seed + 1) * 2 + Own::mix(Seed); }
