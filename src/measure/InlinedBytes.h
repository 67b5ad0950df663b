// How many bytes of each function came from which inlined call, as the DWARF of
// an object or a program tells it.

#ifndef INLAY_MEASURE_INLINEDBYTES_H
#define INLAY_MEASURE_INLINEDBYTES_H

#include "decision/Units.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"

namespace inlay {

/// A function's code, or the copy of a callee in it.
struct Piece {
  /// As CodeVisitor::Identify gave it.
  unsigned Function;
  /// The index of the piece that holds this one. The first holds itself.
  unsigned Parent = 0;
  /// Of the call.
  unsigned Line = 0;
  unsigned Column = 0;
  /// With the pieces inside it, and without.
  Bytes Whole;
  Bytes Own;
};

struct CodeVisitor {
  /// Gives a number to the function \p Symbol, which is defined in \p File.
  llvm::function_ref<unsigned(llvm::StringRef Symbol, llvm::StringRef File)>
      Identify;
  /// Sees each function that has code. A piece comes after its parent, and the
  /// own bytes of all sum to the whole of the first.
  llvm::function_ref<void(llvm::ArrayRef<Piece>)> Visit;
};

/// It is an error if the file at \p Path has no debug information.
llvm::Error measureInlinedBytes(llvm::StringRef Path,
                                const CodeVisitor &Visitor);

} // namespace inlay

#endif
