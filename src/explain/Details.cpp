#include "explain/Details.h"
#include "inspect/Wording.h"
#include "record/Names.h"
#include "llvm/Support/FormatVariadic.h"
#include <cmath>

using namespace llvm;
using namespace inlay::record;

namespace inlay {
namespace {

constexpr unsigned Indent = 2;
/// Of a long source line, so much is shown before the call.
constexpr size_t MaxBeforeCall = 48;
constexpr size_t MaxQuoted = 100;
constexpr size_t MaxSignature = 240;
constexpr double MinRounded = 100;

std::string times(double Count) {
  if (Count >= MinRounded)
    return grouped(std::llround(std::min(Count, 1e18))) + " times";
  std::string Digits = formatv("{0:F3}", Count);
  return Count == 1 ? "once"
                    : StringRef(Digits).rtrim('0').rtrim('.').str() + " times";
}

class Printer {
public:
  Printer(Terminal &Out, const Site &S, Sources &Files)
      : Out(Out), S(S), Why(*S.Why), Files(Files) {}

  void heading() {
    Out.paragraph(formatv("{0}: {1}{2} is {3} into {4}",
                          shownPlace(S.At->File, S.At->Line),
                          S.continuesHead() ? "the rest of " : "",
                          quoted(*S.Callee), nameOf(S.Result),
                          quoted(*S.Caller)),
                  0, S.inlined() ? Ink::Yes : Ink::No, Indent);
    quoteCall();
    for (const Place *P = S.At; P->InlinedAt; P = P->InlinedAt)
      Out.paragraph("in `" + withoutArguments(P->Within) + "`, inlined at " +
                        shownPlace(P->InlinedAt->File, P->InlinedAt->Line),
                    Indent, Ink::Faint, Indent);
    if (isRest(S.Caller->Symbol))
      Out.paragraph("in the rest of " + quoted(*S.Caller) + ", which was split",
                    Indent, Ink::Faint, Indent);
    if (std::string Full = fullName(S.Callee->Symbol);
        Full != shortName(S.Callee->Symbol))
      fact("signature", clipped(Full, MaxSignature));
    std::string Basis = Why.Basis.str();
    if (!Why.Policy.empty())
      Basis += ", under the policy " + Why.Policy.str();
    if (S.In->When == Phase::Link)
      Basis += ", at link time";
    fact("basis", Basis);
    fact("why", briefly(Why));
    for (const Note &N : Why.Notes)
      pointTo(N.Name + ": " + N.Text, N, Indent);
  }

  void ledgers() {
    if (!Why.weighs())
      return;
    Out.line();
    for (const Account &A : Why.Accounts)
      if (A.Part == Role::Cost || (A.Part == Role::Lines && !A.Entries.empty()))
        account(A);
    total(Why.cost(), "cost, in " + Why.Measure);
    Out.line();
    for (const Account &A : Why.Accounts)
      if (A.Part == Role::Limit)
        account(A);
  }

  void figures() {
    if (Why.weighs() || !Why.Figures.empty())
      Out.line();
    for (const Note &Figure : Why.Figures)
      fact(Figure.Name, Figure.Text);
    if (!Why.weighs() || !S.Often.PerThousand)
      return;
    std::string Rate = times(double(*S.Often.PerThousand) / 1000) +
                       " for each call of its caller";
    fact("heat", S.Often.Count
                     ? "measured by the profile: it ran " +
                           times(double(*S.Often.Count)) + ", or " + Rate
                     : "guessed, without a profile: it runs about " + Rate);
  }

  void head() {
    if (Why.Head.empty())
      return;
    Out.line();
    Out.paragraph(S.Result == Decision::PartlyInlined
                      ? "The head that is inlined; the rest stays a call:"
                      : "The head that could have been inlined:",
                  Indent, Ink::Strong);
    for (const Note &N : Why.Head)
      quote(N.File, N.Line, 2 * Indent);
  }

  void counters() {
    for (const Account &A : Why.Accounts)
      if (A.Part == Role::Counters) {
        Out.line();
        Out.paragraph(A.Name + ":", Indent, Ink::Strong);
        for (const Entry &E : A.Entries)
          Out.line(formatv("{0,11:N}  {1}", E.Amount, E.Name));
      }
  }

  void remedies() {
    if (Why.Remedies.empty())
      return;
    Out.line();
    Out.paragraph(S.inlined() ? "Decided again, it is not inlined if you:"
                              : "Decided again, it is inlined if you:",
                  Indent, Ink::Strong);
    for (const Note &N : Why.Remedies)
      pointTo("- " + N.Text, N, Indent);
  }

private:
  StringRef code(StringRef File, unsigned Line) {
    return Files.line(File, Line, S.In->Written);
  }

  void quoteCall() {
    StringRef Line = code(S.At->File, S.At->Line);
    if (Line.empty())
      return;
    size_t Column = std::min(
        Files.offsetOf(S.At->File, S.At->Line, S.At->Column), Line.size());
    StringRef Before = Line.take_front(Column).ltrim();
    std::string Start =
        printable(Before.size() > MaxBeforeCall
                      ? "…" + Before.take_back(MaxBeforeCall / 2).str()
                      : Before.str());
    Out.line(formatv("{0,7} | {1}{2}", S.At->Line, Start,
                     clipped(Line.drop_front(Column).rtrim(), MaxQuoted)));
    if (S.At->Column)
      Out.line("        | " + std::string(columnsOf(Start), ' ') + "^",
               Ink::Faint);
  }

  void quote(StringRef File, unsigned Line, unsigned Depth) {
    Out.line(std::string(Depth, ' ') + placeAndCode(File, Line), Ink::Faint);
  }

  std::string placeAndCode(StringRef File, unsigned Line) {
    std::string Code = clipped(code(File, Line).trim(), MaxQuoted);
    return shownPlace(File, Line) + (Code.empty() ? "" : " | " + Code);
  }

  void pointTo(const Twine &Text, const Note &N, unsigned Depth) {
    Out.paragraph(Text, Depth, Ink::Plain, Indent);
    if (N.Line)
      quote(N.File, N.Line, Depth + Indent);
  }

  void fact(StringRef Name, const Twine &Text) {
    Out.paragraph(Name + ": " + Text, Indent, Ink::Plain, Indent);
  }

  void total(int64_t Amount, const Twine &Name) {
    Out.line(formatv("{0,11:N}  {1}", Amount, Name), Ink::Strong);
  }

  void account(const Account &A) {
    if (A.Part == Role::Lines)
      Out.line(formatv("{0,11}  the same {1}", "", A.Name), Ink::Strong);
    else
      total(A.total(), A.Name);
    for (const Entry &E : A.Entries)
      Out.line(formatv("{0,20}  {1}", withSign(E.Amount),
                       E.Line ? placeAndCode(E.Name, E.Line) : E.Name.str()));
  }

  Terminal &Out;
  const Site &S;
  const Reasons &Why;
  Sources &Files;
};

} // namespace

void printDetails(Terminal &Out, const Site &S, Sources &Files, bool Verbose) {
  Printer Print(Out, S, Files);
  Print.heading();
  Print.ledgers();
  Print.figures();
  Print.head();
  if (Verbose)
    Print.counters();
  Print.remedies();
}

} // namespace inlay
