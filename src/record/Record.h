// What a record holds, once it has been read.
//
// A record knows no policy. A basis is a name, and its figures are named
// accounts whose role says how to add them up. So a new basis or ledger entry
// needs no new version of the format, and no change to the commands.

#ifndef INLAY_RECORD_RECORD_H
#define INLAY_RECORD_RECORD_H

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Chrono.h"
#include "llvm/Support/MemoryBuffer.h"
#include <optional>
#include <vector>

namespace inlay::record {

// The values of these enumerations are stored, and must never change.

enum class Role {
  /// All such accounts together are the cost.
  Cost,
  /// All such accounts together are what the cost must stay below.
  Limit,
  /// Divides the cost account before it once more, by source line.
  Lines,
  /// Numbers that add up to nothing, for those who ask for more.
  Counters,
  Last = Counters
};

enum class Decision {
  NotInlined,
  Inlined,
  PartlyInlined,
  Last = PartlyInlined
};

enum class Phase { Compile, BeforeLink, Link, Last = Link };

struct Entry {
  /// That of a file, if there is a line.
  llvm::StringRef Name;
  int64_t Amount = 0;
  unsigned Line = 0;
};

struct Account {
  llvm::StringRef Name;
  Role Part = Role::Cost;
  llvm::SmallVector<Entry, 0> Entries = {};

  int64_t total() const {
    int64_t Sum = 0;
    for (const Entry &E : Entries)
      Sum += E.Amount;
    return Sum;
  }

  /// Adds an entry for whatever it takes to bring the total to \p Target.
  void balance(llvm::StringRef Entry, int64_t Target) {
    if (int64_t Missing = Target - total())
      Entries.push_back({Entry, Missing});
  }
};

/// A statement, and the source line that it points to, if any.
struct Note {
  llvm::StringRef Name;
  llvm::StringRef Text;
  llvm::StringRef File = {};
  unsigned Line = 0;
};

/// What a decision rests on.
struct Reasons {
  llvm::StringRef Basis;
  llvm::StringRef Policy = {};
  /// Of the cost and the limit. Empty if nothing was weighed.
  llvm::StringRef Measure = {};
  /// Why, in a few words, where cost and limit do not tell.
  llvm::StringRef Summary = {};
  llvm::SmallVector<Account, 0> Accounts = {};
  /// Numbers that stand alone. Their text is decimal, and of any length.
  llvm::SmallVector<Note, 0> Figures = {};
  llvm::SmallVector<Note, 0> Notes = {};
  /// Changes with which the site was decided again, and the other way.
  llvm::SmallVector<Note, 0> Remedies = {};
  /// The lines of the callee that a partial inline takes, or would have taken.
  llvm::SmallVector<Note, 0> Head = {};

  bool weighs() const { return !Measure.empty(); }
  int64_t total(Role Part) const {
    int64_t Sum = 0;
    for (const Account &A : Accounts)
      if (A.Part == Part)
        Sum += A.total();
    return Sum;
  }
  int64_t cost() const { return total(Role::Cost); }
  int64_t limit() const { return total(Role::Limit); }
};

/// The names that the commands know, beyond showing them.
namespace names {
inline constexpr llvm::StringLiteral InitialCost = "initial cost";
inline constexpr llvm::StringLiteral Body = "body";
/// The basis of a call from a head to its rest, which nobody wrote.
inline constexpr llvm::StringLiteral Rest = "rest";
inline constexpr llvm::StringLiteral DefinedElsewhere = "defined elsewhere";
inline constexpr llvm::StringLiteral NotOptimized = "caller is not optimised";
} // namespace names

struct Function {
  /// Empty for the target of an indirect call.
  llvm::StringRef Symbol;
  /// Where it is defined, if that is known.
  llvm::StringRef File = {};
  unsigned Line = 0;
  bool Local = false;
  /// Whether the file is a header of the system's, and not the user's own.
  bool System = false;
};

struct Place {
  llvm::StringRef File;
  unsigned Line = 0;
  unsigned Column = 0;
  /// The name of the function whose source this is.
  llvm::StringRef Within = {};
  /// As in Function.
  bool System = false;
  /// The call that brought this code into its caller.
  const Place *InlinedAt = nullptr;
  /// Of this file, line and column and the outer ones. The same in every
  /// record.
  uint64_t Hash = 0;
};

/// How often a call runs.
struct Runs {
  /// In the profile's training run.
  std::optional<uint64_t> Count;
  /// For a thousand calls of its caller.
  std::optional<uint64_t> PerThousand;
};

struct Unit;

struct Site {
  const Unit *In;
  const Function *Caller;
  const Function *Callee;
  const Place *At;
  const Reasons *Why;
  Decision Result;
  /// Rises each time that an inliner starts on some functions.
  unsigned Round;
  Runs Often;

  bool inlined() const { return Result != Decision::NotInlined; }
  bool continuesHead() const { return Why->Basis == names::Rest; }
  /// Whether it is left out for those who do not ask for all. A rest counts
  /// only where a caller takes it in after its head.
  bool isBackstage() const {
    return At->System || (continuesHead() && !(inlined() && At->InlinedAt));
  }
};

/// One run of the optimiser over one module.
struct Unit {
  llvm::StringRef Source;
  /// The object or program that was being made, if known.
  llvm::StringRef Output;
  Phase When = Phase::Compile;
  llvm::sys::TimePoint<> Written;

  std::vector<Function> Functions;
  std::vector<Place> Places;
  std::vector<Reasons> AllReasons;
  std::vector<Site> Sites;
  std::vector<llvm::StringRef> Texts;
  /// Where in the bytes each of AllReasons starts.
  std::vector<size_t> ReasonOffsets;
  /// Holds all the text.
  std::unique_ptr<llvm::MemoryBuffer> Bytes;
};

/// How much of each site's reasons is held in memory.
enum class Depth {
  All,
  /// No entries and no notes, which are most of a large build's records.
  Totals
};

/// The place in the caller's own source that \p At has come to.
const Place &outermost(const Place &At);

llvm::StringRef nameOf(Decision Result);
llvm::StringRef nameOf(Phase When);

} // namespace inlay::record

#endif
