#include "tune/Membership.h"
#include "record/Names.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace inlay::tune {
namespace {

/// What speaks for a file's being in the program, the weightiest first.
struct Evidence {
  bool IsNamed = false;
  bool IsInTargetsFolder = false;
  bool HasFileSymbol = false;
  int64_t SymbolsFound = 0;
  /// How many folders its object's path shares with the program's.
  int64_t Nearness = 0;

  friend auto operator<=>(const Evidence &, const Evidence &) = default;
};

/// CMake and Meson name a target's folder of objects after it. Empty for other
/// builds.
StringRef targetFolderOf(const Source &S) {
  StringRef Folder = sys::path::parent_path(S.Run.Object);
  while (!Folder.empty() && !Folder.ends_with(".dir") &&
         !Folder.ends_with(".p"))
    Folder = sys::path::parent_path(Folder);
  return Folder;
}

/// `libz.so.1` and `z.elf` come from a target `z`.
bool isMadeBy(StringRef Target, StringRef File) {
  StringRef Stem = File.split('.').first;
  return Target == File || Target == Stem ||
         (Stem.consume_front("lib") && Target == Stem);
}

Evidence evidenceFor(const Source &S, const Binary *Program) {
  if (!Program)
    return {S.IsNamed};
  std::string Path = plan::wholePath(Program->Path);
  StringRef Object = S.Run.Object;
  StringRef Shared(Path.data(),
                   std::ranges::mismatch(Path, Object).in1 - Path.begin());
  return {
      S.IsNamed,
      isMadeBy(sys::path::stem(targetFolderOf(S)), sys::path::filename(Path)),
      Program->Order.contains(sys::path::filename(S.Run.File)),
      count_if(S.Defined,
               [&](Id Name) { return Program->Symbols.contains(Name); }),
      int64_t(Shared.count('/'))};
}

/// LTO can dissolve a file without a trace.
bool isAbsent(const Source &S, const Binary &Program) {
  return !S.Command.Lto && !S.Strong.empty() &&
         (S.HasNamesake ||
          !Program.Order.contains(sys::path::filename(S.Run.File))) &&
         none_of(S.Strong, [&](StringRef Name) {
           return Program.Symbols.contains(plan::idOf(Name));
         });
}

/// A target whose `main` is not the program's is another program.
void leaveOutOtherTargets(ArrayRef<Source> Sources,
                          std::vector<bool> &IsMember) {
  StringSet<> Foreign;
  for (auto [Index, S] : enumerate(Sources))
    if (!IsMember[Index] && is_contained(S.Strong, "main") &&
        !targetFolderOf(S).empty())
      Foreign.insert(targetFolderOf(S));
  for (auto [Index, S] : enumerate(Sources))
    if (!S.IsNamed && Foreign.contains(targetFolderOf(S)))
      IsMember[Index] = false;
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
               For[Rival] == For[Index] &&
               Sources[Rival].Run.File != S.Run.File) {
      return createStringError(formatv(
          "{0} and {1} both define '{2}'; name only the program's own files",
          Sources[Rival].title(), S.title(), record::fullName(*Taken)));
    }
  }
  leaveOutOtherTargets(Sources, IsMember);
  std::vector<Source> Members;
  for (auto [Index, S] : enumerate(Sources))
    if (IsMember[Index])
      Members.push_back(std::move(S));
  if (Program && Members.empty())
    return createStringError("'" + Program->Path +
                             "': it has none of the functions of these files");
  return Members;
}

} // namespace inlay::tune
