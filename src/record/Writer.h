#ifndef INLAY_RECORD_WRITER_H
#define INLAY_RECORD_WRITER_H

#include "record/Record.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/Error.h"

namespace inlay::record {

/// What a record is of. See Unit.
struct Origin {
  std::string Source;
  std::string Output = {};
  Phase When = Phase::Compile;
  /// Tells apart the modules of one link. Only for naming the record.
  std::string LinkInput = {};
};

/// Builds one record. It copies what it is given, and stores equal rows once.
class Writer {
public:
  /// A site, by the numbers that add() gave its parts.
  struct Row {
    unsigned Caller;
    unsigned Callee;
    unsigned At;
    unsigned Why = 0;
    Decision Result = Decision::NotInlined;
    unsigned Round = 0;
    Runs Often = {};
  };

  unsigned add(const Function &F);
  /// \p InlinedAt stands in for the pointer in \p P.
  unsigned add(const Place &P, std::optional<unsigned> InlinedAt);
  unsigned add(const Reasons &Why);
  void add(const Row &Site);

  std::string encode(const Origin &From);

  /// Writes into \p Folder, which is made if need be. The record replaces that
  /// of an earlier build of the same thing, and no other.
  llvm::Error save(llvm::StringRef Folder, const Origin &From);

private:
  struct Table {
    llvm::StringMap<unsigned> Numbers;
    std::string Bytes;
  };

  void number(uint64_t Value);
  void text(llvm::StringRef Text);
  void notes(llvm::ArrayRef<Note> Notes);
  /// Moves the pending row into \p Into, unless it is there already.
  unsigned finishRow(Table &Into);

  llvm::SmallString<256> Pending;
  Table Texts, Functions, Places, AllReasons;
  std::string Sites;
  size_t SiteCount = 0;
};

} // namespace inlay::record

#endif
