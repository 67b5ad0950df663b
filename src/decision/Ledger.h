#ifndef INLAY_DECISION_LEDGER_H
#define INLAY_DECISION_LEDGER_H

#include "decision/Units.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"
#include <array>

namespace inlay {

/// Named amounts and their total. Amounts can only be added under a name, so
/// the entries always sum to the total.
template <typename Entry, typename Unit> class Ledger {
public:
  struct Line {
    Entry Name;
    Unit Amount;
  };

  void add(Entry Name, Unit Amount) {
    Amounts[static_cast<size_t>(Name)] += Amount;
    Total += Amount;
  }

  /// Adds whatever it takes to bring the total to \p Target.
  void moveTo(Entry Name, Unit Target) { add(Name, Target - Total); }

  Unit operator[](Entry Name) const {
    return Amounts[static_cast<size_t>(Name)];
  }
  Unit total() const { return Total; }

  /// The entries that are not zero, in the order of their enumeration.
  llvm::SmallVector<Line, 8> lines() const {
    llvm::SmallVector<Line, 8> Lines;
    for (size_t I = 0; I < Amounts.size(); ++I)
      if (Amounts[I] != Unit{})
        Lines.push_back({static_cast<Entry>(I), Amounts[I]});
    return Lines;
  }

  friend bool operator==(const Ledger &, const Ledger &) = default;

private:
  std::array<Unit, static_cast<size_t>(Entry::Last) + 1> Amounts{};
  Unit Total{};
};

/// What stands before the callee's first instruction is read.
enum class InitialEntry {
  CallSetup,
  LastCallBonus,
  ColdConvention,
  Last = ColdConvention
};

/// What the callee's body adds.
enum class BodyEntry {
  Instructions,
  CallArguments,
  Calls,
  SoftFloat,
  Switches,
  RelativeLoads,
  MemoryAccesses,
  LostPromotions,
  LostRepeatedLoads,
  ResolvedCalls,
  Loops,
  CostAttribute,
  RecursiveCycle,
  Last = RecursiveCycle
};

/// The steps by which a threshold comes about.
enum class ThresholdEntry {
  Base,
  BeforeUnreachable,
  OptimizeForSize,
  InlineHint,
  HotSite,
  LocallyHotSite,
  ColdSite,
  HotCallee,
  ColdCallee,
  Target,
  SingleBlockBonus,
  VectorBonus,
  ThresholdAttribute,
  Last = ThresholdAttribute
};

/// How inlining changes the size of the linked program.
enum class ByteEntry {
  Body,
  Call,
  Frame,
  CallerCode,
  Crowding,
  OtherSites,
  Removal,
  Last = Removal
};

using InitialLedger = Ledger<InitialEntry, Points>;
using BodyLedger = Ledger<BodyEntry, Points>;
using ThresholdLedger = Ledger<ThresholdEntry, Points>;
using ByteLedger = Ledger<ByteEntry, Bytes>;

llvm::StringRef nameOf(InitialEntry Entry);
llvm::StringRef nameOf(BodyEntry Entry);
llvm::StringRef nameOf(ThresholdEntry Entry);
llvm::StringRef nameOf(ByteEntry Entry);

} // namespace inlay

#endif
