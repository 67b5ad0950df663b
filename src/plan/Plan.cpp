#include "plan/Plan.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace inlay::plan {

std::string wholePath(StringRef Path, StringRef Folder) {
  if (Path.empty())
    return "";
  SmallString<256> Whole(sys::path::is_absolute(Path) ? "" : Folder);
  sys::path::append(Whole, Path);
  std::ignore = sys::fs::make_absolute(Whole);
  sys::path::remove_dots(Whole, /*remove_dot_dot=*/true);
  return Whole.str().str();
}

bool endsInPath(StringRef Path, StringRef End) {
  End.consume_front("./");
  return Path.consume_back(End) && (Path.empty() || Path.ends_with("/"));
}

const Section *Plan::sectionFor(const Scope &Run) const {
  auto Precision = [](const Section &S) {
    return std::pair(S.For.File.size(), S.For.Object.size());
  };
  const Section *Best = nullptr;
  for (const Section &S : Sections)
    if (S.For.AtLink == Run.AtLink && endsInPath(Run.File, S.For.File) &&
        (S.For.Object.empty() || endsInPath(Run.Object, S.For.Object)) &&
        (!Best || Precision(S) > Precision(*Best)))
      Best = &S;
  return Best;
}

} // namespace inlay::plan
