// The size of the linked program, kept up to date as functions change.
//
// Two things decide whether a function is paid for. A file emits it only if the
// file needs it. The link then takes the first copy of each symbol, and keeps
// that only if something which it keeps refers to it. Both are counted by
// references, so a change takes time only for what it brings in or lets go.

#ifndef INLAY_TUNE_LINKMODEL_H
#define INLAY_TUNE_LINKMODEL_H

#include "trial/Survey.h"
#include "llvm/ADT/DenseSet.h"

namespace inlay::tune {

using plan::Id;

/// What a linked program shows of its link.
struct LinkFacts {
  /// What it keeps, whether or not the units use it.
  llvm::DenseSet<Id> Roots;
  /// What each symbol takes in the tables of the dynamic linker. Empty for a
  /// static program.
  llvm::DenseMap<Id, int64_t> DynamicBytes{};
  /// If not, it keeps each strong symbol, and all that those use.
  bool DropsUnused = true;
};

class LinkModel {
public:
  /// Units are numbered in the order of the link. Without \p Facts, the link
  /// drops nothing but second copies.
  LinkModel(size_t Units, const LinkFacts *Facts)
      : Facts(Facts), Index(Units) {}

  /// Adds \p Nodes to \p Unit, in place of those of the same names.
  void define(size_t Unit, llvm::ArrayRef<trial::Node> Nodes);

  int64_t bytes() const { return Total; }
  bool dropsUnused() const { return Facts; }

  /// Null if \p Unit has never defined \p Name.
  const trial::Node *find(size_t Unit, Id Name) const;
  bool isEmitted(size_t Unit, Id Name) const;
  /// Whether it is this unit's copy that the program has.
  bool isPaid(size_t Unit, Id Name) const;

  struct Presence {
    /// Of whichever copy the program has, or of its import.
    int64_t Bytes = 0;
    /// The functions and variables of the program that refer to it. A root has
    /// one more.
    int Users = 0;
  };
  Presence presenceOf(size_t Unit, Id Name) const;

private:
  static constexpr unsigned None = -1;

  struct Copy {
    size_t Unit = 0;
    unsigned Symbol = 0;
    std::optional<trial::Node> Code{};
    /// Copies in the same unit.
    std::vector<unsigned> Uses{};
    int Users = 0;
    bool Emitted = false;
  };
  struct Symbol {
    /// Those that have code, in the order of the link.
    llvm::SmallVector<unsigned, 1> Copies{};
    int Users = 0;
    bool IsKept = false;
    unsigned Paid = None;
    /// In the tables of the dynamic linker: what it would take, and does.
    int64_t DynamicBytes = 0;
    int64_t PaidDynamicBytes = 0;
  };

  const Copy *copyOf(size_t Unit, Id Name) const;
  unsigned declare(size_t Unit, Id Name, std::optional<trial::Binding> Bound);
  void countInUnit(const Copy &User, int Change);
  void countInProgram(const Copy &User, int Change);
  int64_t dynamicBytesOf(const Symbol &S) const;
  void settle();

  const LinkFacts *Facts;
  std::vector<Copy> Copies;
  std::vector<Symbol> Symbols;
  std::vector<llvm::DenseMap<Id, unsigned>> Index;
  llvm::DenseMap<Id, unsigned> Globals;
  std::vector<unsigned> UnsettledCopies;
  std::vector<unsigned> UnsettledSymbols;
  int64_t Total = 0;
};

} // namespace inlay::tune

#endif
