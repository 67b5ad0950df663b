#ifndef INLAY_DECISION_POINTS_H
#define INLAY_DECISION_POINTS_H

#include <compare>
#include <cstdint>

namespace inlay {

/// The unit of the `classic` policy, which stands for size and run time at
/// once, as LLVM's does. An ordinary instruction is 5.
struct Points {
  int64_t Value = 0;

  friend constexpr auto operator<=>(Points, Points) = default;
  constexpr Points operator-() const { return {-Value}; }
  constexpr Points operator+(Points Other) const {
    return {Value + Other.Value};
  }
  constexpr Points operator-(Points Other) const {
    return {Value - Other.Value};
  }
  constexpr Points operator*(int64_t Times) const { return {Value * Times}; }
  constexpr Points &operator+=(Points Other) { return *this = *this + Other; }

  /// Rounds towards zero.
  constexpr Points percent(int64_t Share) const {
    return {Value * Share / 100};
  }
};

} // namespace inlay

#endif
