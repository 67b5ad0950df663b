// Any text is refused by its name, or is a plan that survives being written.

#include "plan/Pins.h"
#include "plan/Reader.h"
#include "plan/Writer.h"

using namespace llvm;
using namespace inlay::plan;

namespace {

void require(bool Holds) {
  if (!Holds)
    std::abort();
}

void check(StringRef Text, const Scope *Only) {
  Expected<Plan> Read = parsePlan(Text, "fuzzed", Only);
  if (!Read)
    return require(toString(Read.takeError()).starts_with("fuzzed:"));
  Pins Matcher(Read->Pins);
  for (const Section &S : Read->Sections)
    for (const Entry &E : S.Entries)
      Matcher.find(E.name());
  if (Only)
    return;
  for (Section &S : Read->Sections)
    S.Text.clear();
  Expected<Plan> Again = parsePlan(printPlan(*Read), "written");
  require(Again && Again->Pins.size() == Read->Pins.size() &&
          Again->Sections.size() == Read->Sections.size());
  for (auto [Old, New] : zip(Read->Sections, Again->Sections))
    require(Old.For == New.For && Old.Entries.size() == New.Entries.size());
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const char *Data, size_t Size) {
  // A file in memory ends in a zero.
  const std::string Text(Data, Size);
  const Scope Run{"/home/src/a.c", "/home/pic/a.o"};
  check(Text, nullptr);
  check(Text, &Run);
  return 0;
}
