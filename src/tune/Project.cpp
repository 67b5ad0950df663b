#include "tune/Project.h"
#include "inspect/Wording.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include <map>
#include <set>

using namespace llvm;

namespace inlay::tune {
namespace {

/// The tuner brings its own plugin and plan, and keeps no records.
bool isReplaced(StringRef Flag) {
  if (Flag.consume_front("-fpass-plugin=") || Flag.consume_front("-fplugin="))
    return sys::path::filename(Flag).starts_with("inlay-");
  return Flag.starts_with("--inlay-plan") ||
         Flag.starts_with("--inlay-output=") ||
         Flag.starts_with("--inlay-record=");
}

bool precompilesHeader(StringRef Flag) {
  return Flag == "-emit-pch" || Flag.ends_with("c-header") ||
         Flag.ends_with("c++-header");
}

/// Lets a compile from bitcode run in any folder.
void findSideInputs(Source &S) {
  for (std::string &Flag : S.Command.Flags) {
    auto [Name, Value] = StringRef(Flag).split('=');
    if (Name == "-fprofile-use" || Name == "-fprofile-instr-use") {
      std::string Given =
          plan::wholePath(Value.empty() ? "." : Value, S.Command.Folder);
      Flag = Name.str() + "=" + Given +
             (sys::fs::is_directory(Given) ? "/default.profdata" : "");
      std::tie(Name, Value) = StringRef(Flag).split('=');
    }
    std::string Path = plan::wholePath(Value, S.Command.Folder);
    if ((Name.starts_with("-f") || Name == "--config") &&
        !Name.ends_with("prefix-map") && sys::fs::is_regular_file(Path)) {
      Flag = Name.str() + "=" + Path;
      S.SideInputs.push_back(Path);
    }
  }
}

void nameNamesakes(ArrayRef<Source *> Group) {
  std::map<std::string, std::vector<Source *>> ByPath;
  for (Source *S : Group)
    ByPath[S->Run.File].push_back(S);
  std::vector<std::string> Paths;
  append_range(Paths, make_first_range(ByPath));
  for (auto [Entry, End] : zip(ByPath, distinctEnds(Paths))) {
    std::vector<std::string> Objects;
    Objects.reserve(Entry.second.size());
    for (Source *S : Entry.second)
      Objects.push_back(S->Run.Object);
    for (auto [S, Object] : zip(Entry.second, distinctEnds(Objects))) {
      S->Name = {End, Objects.size() > 1 ? Object : ""};
      S->HasNamesake = Group.size() > 1;
    }
  }
}

} // namespace

std::string Source::title() const {
  return "'" + shownPath(Run.File) + "'" +
         (Name.Object.empty() ? "" : " for '" + Name.Object + "'");
}

bool Source::definesBothEndsOf(const plan::Entry &Call) const {
  return is_contained(Defined, plan::idOf(Call.Caller)) &&
         is_contained(Defined, plan::idOf(Call.name().Callee));
}

Id Unit::name() const {
  const plan::Scope &First = Sources.front()->Run;
  return plan::idOf(Links ? "" : First.File + " " + First.Object);
}

Id Unit::key() const {
  SmallVector<uint64_t> Keys;
  for (const Source *S : Sources)
    Keys.push_back(S->Key);
  return plan::idOf(Keys);
}

std::vector<std::string> distinctEnds(ArrayRef<std::string> Paths) {
  StringRef Shared = Paths.front();
  while (true) {
    Shared = sys::path::parent_path(Shared);
    std::string Folder = Shared.rtrim('/').str() + "/";
    std::vector<std::string> Ends;
    for (StringRef Path : Paths)
      if (Path.consume_front(Folder) || Shared.empty())
        Ends.push_back(Path.str());
    if (Shared.empty())
      return Ends;
    if (Ends.size() == Paths.size() && none_of(zip(Paths, Ends), [&](auto Own) {
          return any_of(Ends, [&](StringRef Other) {
            return Other.size() > std::get<1>(Own).size() &&
                   plan::endsInPath(std::get<0>(Own), Other);
          });
        }))
      return Ends;
  }
}

std::vector<Source> sourcesOf(std::vector<CompileCommand> Named,
                              std::vector<CompileCommand> Build) {
  std::vector<Source> Sources;
  std::set<std::pair<std::string, std::string>> Seen;
  for (auto *Commands : {&Named, &Build})
    for (CompileCommand &Command : *Commands) {
      plan::Scope Run{plan::wholePath(Command.File, Command.Folder),
                      plan::wholePath(Command.Output, Command.Folder)};
      if (any_of(Command.Flags, precompilesHeader) ||
          !Seen.emplace(Run.File, Run.Object).second)
        continue;
      erase_if(Command.Flags, isReplaced);
      Sources.push_back({.Command = std::move(Command),
                         .Run = Run,
                         .IsNamed = Commands == &Named});
      findSideInputs(Sources.back());
    }
  std::map<StringRef, std::vector<Source *>> ByName;
  for (Source &S : Sources)
    ByName[sys::path::filename(S.Run.File)].push_back(&S);
  for (const auto &Group : make_second_range(ByName))
    nameNamesakes(Group);
  // A link of some of the files would decide otherwise than the real one.
  if (!Named.empty() && none_of(Sources, [](const Source &S) {
        return S.IsNamed && S.Command.Lto;
      }))
    erase_if(Sources, [](const Source &S) { return !S.IsNamed; });
  return Sources;
}

void avoidNamesakes(Source &S, const plan::Plan &Earlier) {
  const plan::Section *Match = Earlier.sectionFor(S.Run);
  if (!Match)
    return;
  if (Match->For.File.size() > S.Name.File.size() ||
      Match->For.Object.size() > S.Name.Object.size()) {
    S.Name = Match->For;
    S.HasNamesake = true;
  }
  // Only below the current folder is a path the same in every checkout.
  StringRef Below = S.Run.File;
  if (Below.consume_front(plan::wholePath(".") + "/") &&
      Below.size() > S.Name.File.size() && !Match->Entries.empty() &&
      none_of(Match->Entries,
              [&](const plan::Entry &E) { return S.definesBothEndsOf(E); })) {
    S.Name.File = Below;
    S.HasNamesake = S.SharesName = true;
  }
}

std::vector<Unit> unitsOf(ArrayRef<Source> Sources) {
  bool Links = any_of(Sources, [](const Source &S) { return S.Command.Lto; });
  std::vector<Unit> Units;
  for (const Source &S : Sources) {
    if (Units.empty() || !Links)
      Units.push_back({{}, Links});
    Units.back().Sources.push_back(&S);
  }
  return Units;
}

} // namespace inlay::tune
