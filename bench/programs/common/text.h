// Strings for the C++ drivers.

#ifndef INLAY_BENCH_TEXT_H
#define INLAY_BENCH_TEXT_H

#include "bench.h"

#include <string>
#include <string_view>

inline std::string randomPhrase(Random &Rng, int MaxWords) {
  std::string Phrase = randomWord(&Rng);
  for (int Left = randomBelow(&Rng, MaxWords); Left > 0; --Left)
    Phrase.append(1, ' ').append(randomWord(&Rng));
  return Phrase;
}

inline std::string randomName(Random &Rng) {
  std::string Name = randomWord(&Rng);
  return Name + std::to_string(randomBelow(&Rng, 100));
}

inline void addText(Checksum &Sum, std::string_view Text) {
  addBytes(&Sum, Text.data(), Text.size());
}

#endif
