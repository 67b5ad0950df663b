#include "inspect/Sources.h"
#include "inspect/Terminal.h"
#include "inspect/Wording.h"
#include "support/Files.h"
#include "llvm/Support/FileSystem.h"

using namespace llvm;

namespace inlay {

ArrayRef<StringRef> Sources::linesOf(StringRef Path,
                                     sys::TimePoint<> Recorded) {
  auto [Found, IsNew] = Files.try_emplace(Path);
  File &F = Found->second;
  sys::fs::file_status Status;
  if (!IsNew || sys::fs::status(Path, Status) || !is_regular_file(Status))
    return F.Lines;
  auto Bytes = MemoryBuffer::getFile(Path);
  if (!Bytes)
    return F.Lines;
  if (Status.getLastModificationTime() > Recorded)
    warn("'" + shownPath(Path) +
         "' has changed since it was recorded, so its lines may not match");
  F.Bytes = std::move(*Bytes);
  StringRef Rest = F.Bytes->getBuffer();
  F.HasByteOrderMark = Rest.consume_front(ByteOrderMark);
  // As clang counts them.
  while (!Rest.empty()) {
    F.Lines.push_back(
        Rest.take_until([](char C) { return C == '\r' || C == '\n'; }));
    Rest = Rest.drop_front(F.Lines.back().size());
    Rest.consume_front("\r");
    Rest.consume_front("\n");
  }
  return F.Lines;
}

StringRef Sources::line(StringRef Path, unsigned Number,
                        sys::TimePoint<> Recorded) {
  ArrayRef<StringRef> Lines =
      Number ? linesOf(Path, Recorded) : ArrayRef<StringRef>();
  return Number && Number <= Lines.size() ? Lines[Number - 1] : "";
}

size_t Sources::offsetOf(StringRef Path, unsigned Number,
                         unsigned Column) const {
  size_t First =
      1 + (Number == 1 && Files.at(Path).HasByteOrderMark ? ByteOrderMark.size()
                                                          : 0);
  return std::max<size_t>(Column, First) - First;
}

} // namespace inlay
