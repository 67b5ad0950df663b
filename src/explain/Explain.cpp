#include "explain/Explain.h"
#include "explain/Details.h"
#include "explain/Elsewhere.h"
#include "explain/Overview.h"
#include "inspect/Json.h"
#include "inspect/Wording.h"

using namespace llvm;
using namespace inlay::record;

namespace inlay {
namespace {

void printJson(const Sites &Chosen) {
  json::OStream J(outs(), 2);
  J.object([&] {
    J.attribute("version", JsonVersion);
    J.attributeArray("sites", [&] {
      for (const Site *S : Chosen)
        writeSite(J, *S);
    });
  });
  outs() << "\n";
}

void printEach(Terminal &Out, const Sites &Chosen, size_t Limit, bool Verbose) {
  Sources Files;
  ArrayRef<const Site *> Shown = ArrayRef(Chosen).take_front(Limit);
  interleave(
      Shown, [&](const Site *S) { printDetails(Out, *S, Files, Verbose); },
      [&] { Out.line(); });
  if (Shown.size() == Chosen.size())
    return;
  Out.line();
  Out.paragraph(
      "Left out: " + counted(Chosen.size() - Shown.size(), "more site") +
      ". Narrow the question, or add --limit 0.");
}

} // namespace

Error explain(const ExplainRequest &Request) {
  Expected<Loaded> From = load(Request.From, Product::Nothing);
  if (!From)
    return From.takeError();
  Expected<Sites> Chosen = select(From->Records, Request.Asked);
  if (!Chosen)
    return Chosen.takeError();
  Elsewhere OtherFiles;
  if (Request.Asked.isNarrow())
    OtherFiles.amend(*Chosen, Request.From, *From);
  // A reader who closes the pipe ends this process at once.
  From->Files.reset();

  Terminal Out = Terminal::standardOutput();
  size_t Limit = Request.Limit ? Request.Limit : SIZE_MAX;
  if (Request.Format == OutputFormat::Json)
    printJson(*Chosen);
  else if ((Request.Asked.isNarrow() || Request.Verbose) && !Chosen->empty())
    printEach(Out, *Chosen, Limit, Request.Verbose);
  else
    printOverview(Out, *Chosen, Limit);
  return Error::success();
}

} // namespace inlay
