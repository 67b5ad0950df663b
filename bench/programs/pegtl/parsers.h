#ifndef INLAY_BENCH_PARSERS_H
#define INLAY_BENCH_PARSERS_H

#include "text.h"

/// Each of these generates some text in its language and parses it.
void evaluateFormulas(Random &Rng, Checksum &Sum);
void scanJson(Random &Rng, Checksum &Sum);
void splitUris(Random &Rng, Checksum &Sum);

/// An action that adds the matched text to the checksum.
struct AddMatch {
  template <typename Input> static void apply(const Input &In, Checksum &Sum) {
    addText(Sum, In.string_view());
  }
};

#endif
