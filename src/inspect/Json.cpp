#include "inspect/Json.h"
#include "inspect/Wording.h"
#include "record/Names.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace inlay::record;

namespace inlay {
namespace {

/// "size cost" becomes "size_cost".
std::string keyFor(StringRef Name) {
  std::string Key = Name.lower();
  std::replace_if(Key.begin(), Key.end(), std::not_fn(isAlnum), '_');
  return Key;
}

void writeLine(json::OStream &J, StringRef File, unsigned Line) {
  J.attribute("file", jsonText(File));
  J.attribute("line", Line);
}

void writeLedger(json::OStream &J, StringRef Key, const Reasons &Why,
                 Role Part) {
  J.attributeArray(Key, [&] {
    for (const Account &A : Why.Accounts)
      for (const Entry &E :
           A.Part == Part ? ArrayRef(A.Entries) : ArrayRef<Entry>())
        J.object([&] {
          if (E.Line)
            writeLine(J, E.Name, E.Line);
          else
            J.attribute("name", jsonText(E.Name));
          J.attribute("amount", E.Amount);
          J.attribute("account", jsonText(A.Name));
        });
  });
}

void writeAccounts(json::OStream &J, const Reasons &Why) {
  J.attribute("unit", jsonText(Why.Measure));
  J.attribute("cost", Why.cost());
  J.attribute("threshold", Why.limit());
  for (const Account &A : Why.Accounts)
    if (A.Name == names::InitialCost)
      J.attribute("initial_cost", A.total());
  writeLedger(J, "ledger", Why, Role::Cost);
  writeLedger(J, "threshold_ledger", Why, Role::Limit);
  writeLedger(J, "lines", Why, Role::Lines);
  J.attributeObject("counters", [&] {
    for (const Account &A : Why.Accounts)
      if (A.Part == Role::Counters)
        for (const Entry &E : A.Entries)
          J.attribute(keyFor(E.Name), E.Amount);
  });
}

void writeNotes(json::OStream &J, StringRef Key, ArrayRef<Note> Notes) {
  J.attributeArray(Key, [&] {
    for (const Note &N : Notes)
      J.object([&] {
        J.attribute("name", jsonText(N.Name));
        J.attribute("text", jsonText(N.Text));
        if (N.Line)
          writeLine(J, N.File, N.Line);
      });
  });
}

void writeHeat(json::OStream &J, const Runs &Often) {
  if (!Often.PerThousand)
    return;
  J.attributeObject("heat", [&] {
    J.attribute("measured", Often.Count.has_value());
    if (Often.Count)
      J.attribute("count", *Often.Count);
    J.attribute("per_thousand_entries", *Often.PerThousand);
  });
}

} // namespace

json::Value jsonText(StringRef Text) {
  return json::isUTF8(Text) ? Text.str() : json::fixUTF8(Text);
}

void writeIdentity(json::OStream &J, const Site &S) {
  J.attribute("caller", jsonText(shortName(S.Caller->Symbol)));
  J.attribute("callee", jsonText(shortName(S.Callee->Symbol)));
  writeLine(J, S.At->File, S.At->Line);
}

void writeSite(json::OStream &J, const Site &S) {
  const Reasons &Why = *S.Why;
  J.object([&] {
    writeIdentity(J, S);
    J.attribute("column", S.At->Column);
    J.attribute("caller_symbol", jsonText(S.Caller->Symbol));
    J.attribute("callee_symbol", jsonText(S.Callee->Symbol));
    J.attributeArray("inlined_at", [&] {
      for (const Place *P = S.At->InlinedAt; P; P = P->InlinedAt)
        J.object([&] { writeLine(J, P->File, P->Line); });
    });
    J.attribute("phase", nameOf(S.In->When));
    J.attribute("decision", nameOf(S.Result));
    J.attribute("basis", jsonText(Why.Basis));
    if (!Why.Policy.empty())
      J.attribute("policy", jsonText(Why.Policy));
    J.attribute("reason", jsonText(briefly(Why)));
    if (Why.weighs())
      writeAccounts(J, Why);
    J.attributeObject("figures", [&] {
      for (const Note &Figure : Why.Figures) {
        J.attributeBegin(keyFor(Figure.Name));
        J.rawValue(Figure.Text);
        J.attributeEnd();
      }
    });
    writeHeat(J, S.Often);
    writeNotes(J, "notes", Why.Notes);
    writeNotes(J, "remedies", Why.Remedies);
    if (!Why.Head.empty())
      writeNotes(J, "head", Why.Head);
  });
}

} // namespace inlay
