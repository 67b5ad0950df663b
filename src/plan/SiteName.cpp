#include "plan/SiteName.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;

namespace inlay::plan {
namespace {

constexpr StringLiteral Into = " > ";

} // namespace

// Hash tables reserve the highest values.
Id idOf(StringRef Text) { return xxh3_64bits(Text) >> 1; }
Id idOf(ArrayRef<uint64_t> Parts) {
  return idOf(StringRef(reinterpret_cast<const char *>(Parts.data()),
                        Parts.size() * sizeof(uint64_t)));
}

StringRef steadyName(StringRef Symbol) {
  Symbol.consume_front("\1");
  while (true) {
    StringRef Rest = Symbol.rtrim("0123456789");
    if (Rest.size() == Symbol.size() || Rest.size() < 2 ||
        !Rest.consume_back("."))
      return Symbol;
    if (!Rest.consume_back(".llvm"))
      Rest.consume_back(".__uniq");
    Symbol = Rest;
  }
}

Id SiteName::id() const {
  return idOf({idOf(Caller), idOf(WrittenIn), idOf(Callee), Number, Count});
}

std::string SiteName::text() const {
  return (WrittenIn == Caller ? "" : (WrittenIn + Into).str()) + Callee.str() +
         "#" + utostr(Number) + (Number ? "/" + utostr(Count) : "");
}

std::optional<SiteName> SiteName::parse(StringRef Caller, StringRef Text) {
  auto [Path, Place] = Text.rsplit('#');
  SiteName Name{Caller, Caller, Path};
  if (Path.contains(Into))
    std::tie(Name.WrittenIn, Name.Callee) = Path.split(Into);
  auto [Number, Count] = Place.split('/');
  bool IsNumbered = !Number.getAsInteger(10, Name.Number) &&
                    !Count.getAsInteger(10, Name.Count) && Name.Number >= 1 &&
                    Name.Number <= Name.Count;
  if ((!IsNumbered && Place != "0") || Name.Callee.empty() ||
      Name.WrittenIn.empty())
    return std::nullopt;
  return Name;
}

} // namespace inlay::plan
