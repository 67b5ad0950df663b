#include "explain/Overview.h"
#include "inspect/Wording.h"
#include "record/Names.h"
#include "llvm/ADT/StringExtras.h"
#include <map>
#include <numeric>

using namespace llvm;
using namespace inlay::record;

namespace inlay {
namespace {

constexpr size_t MaxNamesElsewhere = 12;

/// Sites that came from one line and fared alike: the instances of a template,
/// the calls in a macro, and the copies that inlining made of a call.
struct Row {
  const Site *Shown;
  size_t Count = 0;
};

std::vector<Row> rowsOf(const Sites &All) {
  std::vector<Row> Rows;
  std::map<std::tuple<StringRef, unsigned, std::string, Decision, StringRef>,
           size_t>
      Index;
  for (const Site *S : All) {
    auto [Found, IsNew] = Index.try_emplace(
        {S->At->File, S->At->Line, shortName(originalOf(S->Callee->Symbol)),
         S->Result, S->At->Line ? "" : S->Caller->Symbol},
        Rows.size());
    if (IsNew)
      Rows.push_back({S});
    Row &R = Rows[Found->second];
    ++R.Count;
    if (R.Shown->At->InlinedAt && !S->At->InlinedAt)
      R.Shown = S;
  }
  return Rows;
}

void keepMostTelling(std::vector<Row> &Rows, size_t Limit) {
  std::vector<size_t> Order(Rows.size());
  std::iota(Order.begin(), Order.end(), 0);
  auto Rank = [&](size_t I) {
    const Site &S = *Rows[I].Shown;
    return std::tuple(!S.inlined(), S.Why->weighs(), heatOf(S), ~I);
  };
  sort(Order, [&](size_t A, size_t B) { return Rank(A) > Rank(B); });
  for (size_t I : drop_begin(Order, Limit))
    Rows[I].Count = 0;
  erase_if(Rows, [](const Row &R) { return R.Count == 0; });
}

void printRows(Terminal &Out, ArrayRef<Row> Rows) {
  std::vector<std::vector<Cell>> Table(1);
  for (const char *Title : {"call", "caller", "callee", "decision", "why"})
    Table.front().push_back({Title, Ink::Strong});
  for (auto [S, Count] : Rows)
    Table.push_back(
        {{shownPlace(S->At->File, S->At->Line)},
         {shortName(S->Caller->Symbol)},
         {shortName(S->Callee->Symbol) +
          (Count > 1 ? " ×" + grouped(int64_t(Count)) : "")},
         {nameOf(S->Result).str(), S->inlined() ? Ink::Yes : Ink::No},
         {briefly(*S->Why)}});
  Out.table(Table);
  Out.line();
}

void printElsewhere(Terminal &Out, const Sites &Calls) {
  std::map<std::string, size_t> Counts;
  for (const Site *S : Calls)
    ++Counts[shortName(S->Callee->Symbol)];
  std::multimap<size_t, StringRef, std::greater<>> Commonest;
  for (const auto &[Name, Count] : Counts)
    Commonest.emplace(Count, Name);
  std::vector<std::string> Names;
  for (auto [Count, Name] : Commonest)
    if (Names.size() < MaxNamesElsewhere)
      Names.push_back(Name.str() +
                      (Count > 1 ? " ×" + grouped(int64_t(Count)) : ""));
  if (Counts.size() > Names.size())
    Names.push_back("and " + grouped(int64_t(Counts.size() - Names.size())) +
                    " more");
  Out.paragraph("Not inlined, since " + names::DefinedElsewhere + ": " +
                join(Names, ", ") + ".");
}

} // namespace

void printOverview(Terminal &Out, const Sites &All, size_t Limit) {
  if (All.empty())
    return Out.paragraph("No call was found in your own files. --all adds the "
                         "system's headers.");
  Sites Decided;
  Sites Elsewhere;
  for (const Site *S : All)
    (S->Why->Summary == names::DefinedElsewhere ? Elsewhere : Decided)
        .push_back(S);
  std::vector<Row> Rows = rowsOf(Decided);
  size_t Hidden = Rows.size() - std::min(Rows.size(), Limit);
  if (Hidden)
    keepMostTelling(Rows, Limit);
  if (!Rows.empty())
    printRows(Out, Rows);
  if (Hidden)
    Out.paragraph("Left out: " + counted(Hidden, "row") +
                  " of inlined or colder calls. --limit 0 shows them.");
  if (!Elsewhere.empty())
    printElsewhere(Out, Elsewhere);
  if (all_of(Decided,
             [](const Site *S) {
               return S->Why->Summary == names::NotOptimized;
             }) &&
      !Decided.empty())
    Out.paragraph(
        "Nothing was optimised, so nothing was inlined. Try -O2 or -Os.");
  Out.paragraph(counted(All.size(), "call") + ", " +
                    grouped(count_if(All, std::mem_fn(&Site::inlined))) +
                    " inlined. For the reasons in full, add --callee NAME, "
                    "--caller NAME or --line N.",
                0, Ink::Faint);
}

} // namespace inlay
