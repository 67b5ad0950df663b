#include "plan/Writer.h"
#include "record/Names.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/YAMLParser.h"

using namespace llvm;

namespace inlay::plan {
namespace {

/// Quoted unless every reader of YAML takes it for this very text.
std::string scalar(StringRef Text) {
  bool IsPlain = !Text.empty() && (isAlpha(Text[0]) || Text[0] == '_') &&
                 !Text.ends_with(" ") && !Text.contains(" #") &&
                 !Text.equals_insensitive("null") && !yaml::parseBool(Text) &&
                 all_of(Text, [](char C) {
                   return isAlnum(C) || StringRef("_.$/#> +-").contains(C);
                 });
  return IsPlain ? Text.str() : "\"" + yaml::escape(Text, false) + "\"";
}

/// What a reviewer knows a mangled \p Symbol as.
std::string comment(StringRef Symbol) {
  std::string Short = record::shortName(Symbol);
  return Short == Symbol || !all_of(Short, isPrint) ? "" : "  # " + Short;
}

void printEntries(std::vector<Entry> Entries, raw_ostream &OS) {
  sort(Entries, [](const Entry &A, const Entry &B) {
    if (A.Caller != B.Caller || A.What != B.What)
      return std::tie(A.Caller, A.What) < std::tie(B.Caller, B.What);
    return StringRef(A.Call).compare_numeric(B.Call) < 0;
  });
  const Entry *Last = nullptr;
  for (const Entry &E : Entries) {
    bool NewCaller = !Last || Last->Caller != E.Caller;
    if (!Last)
      OS << "callers:\n";
    if (NewCaller)
      OS << "  - caller: " << scalar(E.Caller) << comment(E.Caller) << "\n";
    if (NewCaller || Last->What != E.What)
      OS << "    " << nameOf(E.What) << ":\n";
    OS << "      - " << scalar(E.Call) << comment(E.name().Callee) << "\n";
    Last = &E;
  }
}

std::string printSection(const Section &S) {
  std::string Text = "---\n";
  raw_string_ostream OS(Text);
  if (!S.For.File.empty())
    OS << "file: " << scalar(S.For.File) << "\n";
  if (!S.For.Object.empty())
    OS << "object: " << scalar(S.For.Object) << "\n";
  if (S.For.AtLink)
    OS << "phase: link\n";
  if (S.Policy)
    OS << "policy: " << nameOf(*S.Policy) << "\n";
  printEntries(S.Entries, OS);
  return Text;
}

} // namespace

std::string emptyHeader() {
  return "# Build with --inlay-plan=FILE. `inlay tune` keeps all up to the "
         "first `---`.\n"
         "version: " +
         utostr(Version) +
         "\n"
         "pins:\n"
         "  # - {callee: checksum, caller: main, inline: never}\n";
}

std::string printPlan(const Plan &P) {
  std::string Text = P.Header;
  for (const Section &S : P.Sections) {
    if (!StringRef(Text).ends_with("\n"))
      Text += "\n";
    Text += S.Text.empty() ? printSection(S) : S.Text;
  }
  return Text;
}

std::string printPin(const Pin &P) {
  return "{callee: " + scalar(P.Callee) +
         (P.Caller.empty() ? "" : ", caller: " + scalar(P.Caller)) +
         ", inline: " + nameOf(P.What).str() + "}";
}

} // namespace inlay::plan
