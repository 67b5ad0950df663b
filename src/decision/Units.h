#ifndef INLAY_DECISION_UNITS_H
#define INLAY_DECISION_UNITS_H

#include <algorithm>
#include <compare>
#include <cstdint>

namespace inlay {

/// A whole number that cannot be mixed with those of another \p Unit.
template <typename Unit> struct Quantity {
  int64_t Value = 0;

  friend constexpr auto operator<=>(Quantity, Quantity) = default;
  constexpr Quantity operator-() const { return {-Value}; }
  constexpr Quantity operator+(Quantity Other) const {
    return {Value + Other.Value};
  }
  constexpr Quantity operator-(Quantity Other) const {
    return {Value - Other.Value};
  }
  constexpr Quantity operator*(int64_t Times) const { return {Value * Times}; }
  constexpr Quantity &operator+=(Quantity Other) {
    return *this = *this + Other;
  }

  /// Rounds towards zero.
  constexpr Quantity percent(int64_t Share) const {
    return {Value * Share / 100};
  }
};

/// The unit of the `classic` policy, which stands for size and run time at
/// once, as LLVM's does. An ordinary instruction is 5.
using Points = Quantity<struct PointUnit>;

/// Loaded bytes of the linked program.
using Bytes = Quantity<struct ByteUnit>;

/// Leaves room for sums. No program is this large.
constexpr Bytes clampedBytes(uint64_t Size) {
  return {int64_t(std::min<uint64_t>(Size, 1ULL << 60))};
}

/// Run time. An ordinary instruction is 1.
using Cycles = Quantity<struct CycleUnit>;

} // namespace inlay

#endif
