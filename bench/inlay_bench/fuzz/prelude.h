// What every generated program starts with.

#include <stdarg.h>
#include <stdio.h>

using u32 = unsigned;
using u64 = unsigned long long;
using Callback = u32 (*)(u32);

inline u32 hash = 1;
inline u32 shared = 2;
inline volatile u32 seed = 3;

inline void trace(u32 x) { hash = (hash ^ hash >> 13 ^ x) * 16777619U; }
inline u64 wide(u32 x) { return x * 0x9e3779b97f4a7c15ULL; }
inline u32 fold(u64 x) { return u32(x ^ x >> 32); }
inline u32 twice(u32 x) { return x + x; }

inline u32 noisy(u32 x) {
  trace(x);
  return hash >> 9;
}

inline void fill(u32 *to, u32 count, u32 x) {
  for (u32 i = 0; i < count; ++i)
    to[i] = x + i;
}

// The optimiser cannot tell which function comes back.
template <typename F> F *hidden(F *function) {
  F *volatile copy = function;
  return copy;
}

template <typename F> u32 both(u32 x, F function) {
  u32 first = function(x);
  return first + function(1);
}

struct Pair {
  u32 narrow;
  u64 broad;
  static Pair of(u32 x) { return {x + 1, wide(x)}; }
  u32 sum() const { return narrow + fold(broad); }
};

struct Big {
  u32 words[7];
  static Big of(u32 x) { return {{x, 1, x >> 3, 3, 4, 5, ~x / 3}}; }
  u32 sum() const { return words[0] + words[2] + words[4] + words[6]; }
};

struct Guard {
  u32 id;
  explicit Guard(u32 x) : id(x) { trace(x); }
  Guard(const Guard &) = delete;
  ~Guard() {
    if (id % 4)
      trace(~id);
  }
};

struct Error {
  u32 code;
};

struct Shape {
  virtual u32 area(u32 x) const { return x * x; }
};

struct Tile final : Shape {
  u32 area(u32 x) const override { return x % 2 ? x : noisy(x); }
};

inline const Shape &shape(u32 x) {
  static constexpr Shape plain{};
  static constexpr Tile tile{};
  return x % 3 ? plain : tile;
}
