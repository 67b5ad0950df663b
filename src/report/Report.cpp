#include "report/Report.h"
#include "inspect/Terminal.h"
#include "inspect/Wording.h"
#include "record/Format.h"
#include "report/Page.h"
#include "support/Files.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"

using namespace llvm;
using namespace inlay::record;

namespace inlay {
namespace {

/// What a link made holds the code of its objects too.
SetVector<StringRef> outputsOf(const Build &Records) {
  SetVector<StringRef> Outputs;
  for (Phase When : {Phase::Link, Phase::Compile}) {
    for (const auto &U : Records.Units)
      if (U->When == When && !U->Output.empty())
        Outputs.insert(U->Output);
    if (!Outputs.empty())
      break;
  }
  return Outputs;
}

/// A report without bytes is still of use, so this only returns what to warn
/// of.
std::vector<std::string> measureOutputs(const Build &Records, Program &Whole) {
  SetVector<StringRef> Outputs = outputsOf(Records);
  if (Outputs.empty())
    return {"no bytes were measured, since the records name no object or "
            "program; name one with --binary"};
  ProgressLine Progress;
  std::vector<std::string> Problems;
  for (auto [Index, Path] : enumerate(Outputs)) {
    Progress.show(formatv("[{0}/{1}] measuring '{2}'", Index + 1,
                          Outputs.size(), shownPath(Path)));
    if (Error E = Whole.measure(Path))
      Problems.push_back(toString(std::move(E)));
  }
  if (Problems.empty())
    return {};
  return {formatv("the bytes of {0:N} of {1} were not measured: {2}",
                  Problems.size(), counted(Outputs.size(), "file"),
                  Problems.front())};
}

/// Before any long work.
Error checkOutput(StringRef Path) {
  if (isCompilable(Path) || Path.ends_with(Extension))
    return refuse(
        Path,
        "a report would overwrite a source or a record; name an .html file");
  if (sys::fs::is_directory(Path))
    return refuse(Path, "it is a folder; name an .html file");
  if (StringRef Folder = sys::path::parent_path(Path);
      !Folder.empty() && !sys::fs::is_directory(Folder))
    return refuse(Path, "its folder does not exist");
  return Error::success();
}

} // namespace

Error report(const ReportRequest &Request) {
  if (Error E = checkOutput(Request.Output))
    return E;
  Expected<Loaded> From = load(Request.From, Product::Object, Depth::Totals);
  if (!From)
    return From.takeError();
  Program Whole(From->Records);
  for (const std::string &Path : Request.Binaries)
    if (Error E = Whole.measure(Path))
      return E;
  std::vector<std::string> Warnings;
  if (Request.Binaries.empty())
    Warnings = measureOutputs(From->Records, Whole);
  for (const std::string &Warning : Warnings)
    warn(Warning);
  From->Files.reset();

  if (Error E = writeToOutput(Request.Output, [&](raw_ostream &OS) {
        writePage(OS, Whole, Warnings);
        return Error::success();
      }))
    return E;
  size_t Written = count_if(Whole.Calls, [](const Program::Call &C) {
    return !C.Site->continuesHead();
  });
  if (Request.Output != "-")
    Terminal::standardOutput().paragraph(
        "Wrote " + Request.Output + ": " + counted(Written, "call") + ", " +
        counted(Whole.Functions.size(), "function") + ".");
  return Error::success();
}

} // namespace inlay
