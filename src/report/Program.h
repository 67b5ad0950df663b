// A whole build as one program: each function once, whatever the number of
// files that compiled it, with the bytes that were measured for it and its
// calls.

#ifndef INLAY_REPORT_PROGRAM_H
#define INLAY_REPORT_PROGRAM_H

#include "measure/InlinedBytes.h"
#include "record/Build.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/StringSaver.h"

namespace inlay {

class Program {
public:
  struct Function {
    record::Function Home;
    /// Of the function where it stands on its own, with all that it took in.
    Bytes Code = {};
    /// Of its copies in other functions, less what was inlined into those.
    Bytes Inlined = {};
    unsigned Copies = 0;
    /// The last of the measured files that added to its code, counted from one.
    unsigned FoundIn = 0;
  };

  struct Call {
    const record::Site *Site;
    unsigned Caller;
    unsigned Callee;
    /// The inlined call that brought this one into its caller.
    std::optional<unsigned> Parent = {};
    /// Over all copies, since the caller may be inlined in its turn.
    Bytes Measured = {};
    unsigned Copies = 0;
  };

  explicit Program(const record::Build &Records);

  /// Adds what the object or program at \p Path holds.
  llvm::Error measure(llvm::StringRef Path);

  std::vector<Function> Functions;
  std::vector<Call> Calls;

private:
  unsigned identify(const record::Function &F);
  unsigned identifyMeasured(llvm::StringRef Symbol, llvm::StringRef File);
  void findParents();
  void add(llvm::ArrayRef<Piece> Pieces);

  llvm::StringMap<llvm::SmallVector<unsigned, 1>> BySymbol;
  llvm::DenseMap<std::pair<llvm::StringRef, llvm::StringRef>, unsigned> ByHome;
  /// The inlined calls, by caller, callee and the lines that lead to them.
  llvm::DenseMap<llvm::hash_code, unsigned> InlinedCalls;
  size_t LongestChain = 1;
  unsigned FilesMeasured = 0;
  llvm::BumpPtrAllocator Storage;
  llvm::StringSaver Texts{Storage};
};

} // namespace inlay

#endif
