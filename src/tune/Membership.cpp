#include "tune/Membership.h"
#include "record/Names.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace inlay::tune {
namespace {

/// What speaks for a file's being in the program, the weightiest first.
struct Evidence {
  bool IsNamed = false;
  /// CMake and Meson name a target's folder of objects after it.
  bool IsInTargetsFolder = false;
  bool HasFileSymbol = false;
  int64_t SymbolsFound = 0;

  friend auto operator<=>(const Evidence &, const Evidence &) = default;
};

Evidence evidenceFor(const Source &S, const Binary *Program) {
  if (!Program)
    return {S.IsNamed};
  std::string Target = "/" + sys::path::filename(Program->Path).str();
  StringRef Object = S.Run.Object;
  return {S.IsNamed,
          Object.contains(Target + ".dir/") || Object.contains(Target + ".p/"),
          Program->Order.contains(sys::path::filename(S.Run.File)),
          count_if(S.Defined,
                   [&](Id Name) { return Program->Symbols.contains(Name); })};
}

/// LTO can dissolve a file without a trace.
bool isAbsent(const Source &S, const Binary &Program) {
  return !S.Command.Lto && !S.Strong.empty() &&
         !Program.Order.contains(sys::path::filename(S.Run.File)) &&
         none_of(S.Strong, [&](StringRef Name) {
           return Program.Symbols.contains(plan::idOf(Name));
         });
}

} // namespace

Expected<std::vector<Source>> membersOf(const Binary *Program,
                                        std::vector<Source> Sources) {
  bool Links = any_of(Sources, [](const Source &S) { return S.Command.Lto; });
  if (!Program && !Links)
    return Sources;
  std::vector<Evidence> For;
  std::vector<size_t> Likeliest;
  for (auto [Index, S] : enumerate(Sources)) {
    For.push_back(evidenceFor(S, Program));
    if (!Program || !isAbsent(S, *Program))
      Likeliest.push_back(Index);
  }
  sort(Likeliest, [&](size_t A, size_t B) {
    return For[A] == For[B] ? A < B : For[A] > For[B];
  });

  // No program has two files that define one symbol.
  StringMap<size_t> Definers;
  std::vector<bool> IsMember(Sources.size());
  for (size_t Index : Likeliest) {
    const Source &S = Sources[Index];
    auto Taken = find_if(
        S.Strong, [&](StringRef Name) { return Definers.contains(Name); });
    if (Taken == S.Strong.end()) {
      IsMember[Index] = true;
      for (StringRef Name : S.Strong)
        Definers[Name] = Index;
    } else if (size_t Rival = Definers[*Taken];
               Links && For[Rival] == For[Index] &&
               Sources[Rival].Run.File != S.Run.File) {
      return createStringError(
          formatv("{0} and {1} both define '{2}'; name only the one that is "
                  "in the program",
                  Sources[Rival].title(), S.title(), record::fullName(*Taken)));
    }
  }
  std::vector<Source> Members;
  for (auto [Index, S] : enumerate(Sources))
    if (IsMember[Index])
      Members.push_back(std::move(S));
  if (Members.empty())
    return createStringError("'" + Program->Path +
                             "': it has none of the functions of these files");
  return Members;
}

} // namespace inlay::tune
