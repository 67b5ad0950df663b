#ifndef SHARED_H
#define SHARED_H

extern volatile int Device;

// Each file calls these once, so each alone would do well to inline them.
template <typename... Kinds>
struct Scrambler {
  static int mix(int Seed) {
    for (int I = 0; I < Device; ++I)
      Seed = (Seed * 31 + Device) % 1009 + (Seed >> 3) / (Device + 7);
    return Seed ^ (Device * 77) ^ (Seed % (Device + 11));
  }
};
struct WithAVeryLongNameThatSpeaksForUseInJustOneFile;
using Mixer = Scrambler<WithAVeryLongNameThatSpeaksForUseInJustOneFile, int, long, char>;

int one(int Seed);
int two(int Seed);

#endif
