#include "diff/Diff.h"
#include "diff/Changes.h"
#include "inspect/Json.h"
#include "inspect/Terminal.h"
#include "inspect/Wording.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace inlay::record;

namespace inlay {
namespace {

struct Differences {
  Matching Calls;
  std::vector<Change> Changes;
  /// Among the changes that were left out for being in the system's headers.
  size_t FlippedInSystem = 0;
};

void leaveOutBackstage(Differences &D) {
  erase_if(D.Changes, [&](const Change &C) {
    D.FlippedInSystem += C.Sites.New->At->System && C.flipped();
    return C.Sites.New->isBackstage();
  });
  for (Sites *List : {&D.Calls.Added, &D.Calls.Removed})
    erase_if(*List, std::mem_fn(&Site::isBackstage));
}

void writeChange(json::OStream &J, const Change &C, const Narrator &Words) {
  writeIdentity(J, *C.Sites.New);
  J.attribute("flipped", C.flipped());
  J.attribute("cause", jsonText(Words.sentence(C)));
  J.attributeArray("moved", [&] {
    for (const Move &M : C.Moves)
      J.value(json::Object{{"account", jsonText(M.Account)},
                           {"name", jsonText(M.Name)},
                           {"old", M.Old},
                           {"new", M.New}});
  });
  for (auto [Key, S] :
       {std::pair("old", C.Sites.Old), std::pair("new", C.Sites.New)}) {
    J.attributeBegin(Key);
    writeSite(J, *S);
    J.attributeEnd();
  }
}

void printJson(const Differences &D, const Narrator &Words) {
  json::OStream J(outs(), 2);
  auto List = [&](StringRef Key, const Sites &All) {
    J.attributeArray(Key, [&] {
      for (const Site *S : All)
        writeSite(J, *S);
    });
  };
  J.object([&] {
    J.attribute("version", JsonVersion);
    J.attributeArray("changes", [&] {
      for (const Change &C : D.Changes)
        J.object([&] { writeChange(J, C, Words); });
    });
    List("added", D.Calls.Added);
    List("removed", D.Calls.Removed);
  });
  outs() << "\n";
}

std::string summary(const Differences &D, size_t Shown) {
  size_t Flipped = count_if(D.Changes, std::mem_fn(&Change::flipped));
  std::string Text =
      formatv("{0} flipped, {1:N} more moved; {2} added, {3:N} removed.",
              counted(Flipped, "decision"), D.Changes.size() - Flipped,
              counted(D.Calls.Added.size(), "call"), D.Calls.Removed.size());
  if (Shown < D.Changes.size())
    Text += formatv(" The first {0:N} are shown; --limit 0 shows all.", Shown);
  if (D.FlippedInSystem)
    Text +=
        formatv(" In the system's headers, {0:N} flipped; --all shows them.",
                D.FlippedInSystem);
  return Text;
}

void printText(const Differences &D, const Narrator &Words, size_t Limit) {
  Terminal Out = Terminal::standardOutput();
  ArrayRef<Change> Shown =
      ArrayRef(D.Changes).take_front(Limit ? Limit : SIZE_MAX);
  for (const Change &C : Shown) {
    Out.paragraph(Words.sentence(C), 0,
                  !C.flipped()             ? Ink::Plain
                  : C.Sites.New->inlined() ? Ink::Yes
                                           : Ink::No,
                  2);
    // A single move is in the sentence already.
    if (C.Moves.size() > 1)
      for (const Move &M : C.Moves)
        Out.line(formatv("{0,11}  {1}: {2} ({3:N} to {4:N})",
                         withSign(M.New - M.Old), M.Account, M.Name, M.Old,
                         M.New));
    Out.line();
  }
  Out.paragraph(summary(D, Shown.size()), 0, Ink::Faint);
}

} // namespace

Error diff(const DiffRequest &Request) {
  std::array<Build, 2> Sides;
  for (auto [Given, Records] :
       zip(std::array{&Request.Old, &Request.New}, Sides)) {
    Expected<Loaded> From = load(*Given, Product::Nothing);
    if (!From)
      return From.takeError();
    Records = std::move(From->Records);
  }
  Differences D{match(Sides[0], Sides[1]), {}};
  D.Changes = changesIn(D.Calls.Pairs);
  Narrator Words(D.Calls);
  if (!Request.All)
    leaveOutBackstage(D);
  if (Request.Format == OutputFormat::Json)
    printJson(D, Words);
  else
    printText(D, Words, Request.Limit);
  return Error::success();
}

} // namespace inlay
