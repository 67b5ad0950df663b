// Strings for the C++ drivers.

#ifndef INLAY_BENCH_TEXT_H
#define INLAY_BENCH_TEXT_H

#include "bench.h"

#include <exception>
#include <string>
#include <string_view>

// Around the body of `main`, to report an exception where the build has them.
#ifdef __cpp_exceptions
#define TRY try
#define OR_FAIL                                                                \
  catch (const std::exception &Error) {                                        \
    require(false, Error.what());                                              \
  }
#else
#define TRY
#define OR_FAIL
#endif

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
