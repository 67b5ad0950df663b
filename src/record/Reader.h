#ifndef INLAY_RECORD_READER_H
#define INLAY_RECORD_READER_H

#include "record/Record.h"
#include "llvm/Support/Error.h"

namespace inlay::record {

/// An error names the buffer and what is wrong with it.
llvm::Expected<std::unique_ptr<Unit>>
decode(std::unique_ptr<llvm::MemoryBuffer> Bytes);

llvm::Expected<std::unique_ptr<Unit>> readRecord(llvm::StringRef Path);

} // namespace inlay::record

#endif
