// Any bytes are refused by their name, or are a record that shows as valid
// JSON.

#include "inspect/Json.h"
#include "record/Format.h"
#include "record/Reader.h"
#include "llvm/Support/EndianStream.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;
using namespace inlay;

namespace {

void check(StringRef Bytes, record::Depth Wanted) {
  auto Read =
      record::decode(MemoryBuffer::getMemBufferCopy(Bytes, "fuzzed"), Wanted);
  if (!Read) {
    if (!toString(Read.takeError()).starts_with("'fuzzed'"))
      std::abort();
    return;
  }
  for (const record::Site &S : (*Read)->Sites) {
    std::string Text;
    raw_string_ostream OS(Text);
    json::OStream J(OS);
    writeSite(J, S);
    if (errorToBool(json::parse(Text).takeError()) ||
        (S.Why->weighs() && record::reasonsInFull(S).cost() != S.Why->cost()))
      std::abort();
  }
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const char *Data, size_t Size) {
  StringRef Bytes(Data, Size);
  check(Bytes, record::Depth::All);
  // No mutation would get past the checksum.
  Bytes = Bytes.drop_back(std::min(Size, record::ChecksumBytes));
  std::string Sealed = Bytes.str();
  raw_string_ostream OS(Sealed);
  support::endian::write(OS, xxh3_64bits(Bytes), endianness::little);
  check(Sealed, record::Depth::All);
  check(Sealed, record::Depth::Totals);
  return 0;
}
