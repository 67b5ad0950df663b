#include "inspect/Wording.h"
#include "record/Names.h"
#include "record/Paths.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace inlay {

std::string grouped(int64_t Number) { return formatv("{0:N}", Number); }

std::string withSign(int64_t Number) {
  return (Number > 0 ? "+" : "") + grouped(Number);
}

std::string counted(size_t Count, StringRef Noun) {
  return grouped(int64_t(Count)) + " " + Noun.str() + (Count == 1 ? "" : "s");
}

std::string clipped(StringRef Text, size_t MaxBytes) {
  if (Text.size() <= MaxBytes)
    return Text.str();
  // Not in the middle of a character.
  while (MaxBytes && (Text[MaxBytes] & 0xC0) == 0x80)
    --MaxBytes;
  return Text.take_front(MaxBytes).str() + "…";
}

std::string shownPath(StringRef Path) {
  static const std::string Here = record::absolutePath(".") + "/";
  Path.consume_front(Here);
  return Path.str();
}

std::string shownPlace(StringRef File, unsigned Line) {
  return shownPath(File) + (Line ? ":" + std::to_string(Line) : "");
}

std::string quoted(const record::Function &F) {
  return F.Symbol.empty() ? "an indirect call"
                          : "`" + record::shortName(F.Symbol) + "`";
}

StringRef limitName(const record::Reasons &Why) {
  for (const record::Account &A : Why.Accounts)
    if (A.Part == record::Role::Limit)
      return A.Name;
  return "limit";
}

std::string briefly(const record::Reasons &Why) {
  if (!Why.Summary.empty() || !Why.weighs())
    return (Why.Summary.empty() ? Why.Basis : Why.Summary).str();
  StringRef Relation = Why.cost() < Why.limit() ? "<" : ">=";
  if (Why.Measure == "points")
    return formatv("cost {0:N} {1} {2} {3:N}", Why.cost(), Relation,
                   limitName(Why), Why.limit());
  return formatv("{0} {1} {2} {3} {4:N}", withSign(Why.cost()), Why.Measure,
                 Relation, limitName(Why), Why.limit());
}

std::pair<uint64_t, uint64_t> heatOf(const record::Site &S) {
  return {S.Often.Count.value_or(0), S.Often.PerThousand.value_or(0)};
}

} // namespace inlay
