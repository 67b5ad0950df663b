#ifndef INLAY_ANALYSIS_PARTS_H
#define INLAY_ANALYSIS_PARTS_H

#include <array>
#include <cstddef>
#include <cstdint>

namespace llvm {
class Triple;
} // namespace llvm

namespace inlay {

enum class Part {
#define PART(Name, Executed) Name,
#include "analysis/Parts.def"
};

inline constexpr std::array PartNames{
#define PART(Name, Executed) #Name,
#include "analysis/Parts.def"
};

/// How many of each part some code has, or how many it gains and loses.
class Parts {
public:
  void add(Part P, int Count = 1) { Counts[size_t(P)] += Count; }
  int operator[](Part P) const { return Counts[size_t(P)]; }

  Parts &operator+=(const Parts &Other) {
    for (size_t I = 0; I < Counts.size(); ++I)
      Counts[I] += Other.Counts[I];
    return *this;
  }
  Parts &operator-=(const Parts &Other) {
    for (size_t I = 0; I < Counts.size(); ++I)
      Counts[I] -= Other.Counts[I];
    return *this;
  }

  using Weights = std::array<int, PartNames.size()>;
  int64_t weigh(const Weights &By) const {
    int64_t Sum = 0;
    for (size_t I = 0; I < Counts.size(); ++I)
      Sum += int64_t(Counts[I]) * By[I];
    return Sum;
  }

private:
  std::array<int, PartNames.size()> Counts{};
};

/// The instruction sets that have prices of their own, in the order of the
/// columns of cost/BytePrices.def.
enum class Family { X86, AArch64, Thumb, RiscV, Wasm };

/// What counting parts needs to know about a target.
struct Machine {
  Family Like;
  unsigned ArgumentRegisters;
  /// The registers that survive a call.
  unsigned SavedRegisters;
  unsigned WordBits;
};

/// A target without prices of its own is taken to be like AArch64: a plain
/// load-store machine with instructions of four bytes.
Machine machineFor(const llvm::Triple &Target);

} // namespace inlay

#endif
