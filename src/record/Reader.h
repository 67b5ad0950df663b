#ifndef INLAY_RECORD_READER_H
#define INLAY_RECORD_READER_H

#include "record/Record.h"
#include "llvm/Support/Error.h"

namespace inlay::record {

/// An error names the buffer and what is wrong with it.
llvm::Expected<std::unique_ptr<Unit>>
decode(std::unique_ptr<llvm::MemoryBuffer> Bytes, Depth Wanted = Depth::All);

llvm::Expected<std::unique_ptr<Unit>> readRecord(llvm::StringRef Path,
                                                 Depth Wanted = Depth::All);

/// Reads them again, whatever the depth at which the record was read.
Reasons reasonsInFull(const Site &S);

} // namespace inlay::record

#endif
