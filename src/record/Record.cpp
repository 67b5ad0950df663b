#include "record/Record.h"
#include <array>

using namespace llvm;

namespace inlay::record {

const Place &outermost(const Place &At) {
  const Place *Outer = &At;
  while (Outer->InlinedAt)
    Outer = Outer->InlinedAt;
  return *Outer;
}

StringRef nameOf(Decision Result) {
  constexpr std::array Names{"not inlined", "inlined", "partly inlined"};
  return Names[size_t(Result)];
}

StringRef nameOf(Phase When) {
  constexpr std::array Names{"compile", "compile for LTO", "link"};
  return Names[size_t(When)];
}

} // namespace inlay::record
