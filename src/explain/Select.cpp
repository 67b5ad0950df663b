#include "explain/Select.h"
#include "inspect/Wording.h"
#include "record/Names.h"
#include "record/Paths.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include <set>

using namespace llvm;
using namespace inlay::record;

namespace inlay {
namespace {

constexpr size_t MaxSuggestions = 4;

/// The first few, as in "'a', 'b' or 'c'".
template <typename Ranked> std::string alternatives(const Ranked &Nearest) {
  std::string Text;
  size_t Count = std::min(Nearest.size(), MaxSuggestions);
  for (auto [Index, Choice] : zip(seq(Count), Nearest))
    Text += (Index == 0           ? ""
             : Index + 1 == Count ? " or "
                                  : ", ") +
            Choice.second;
  return Text;
}

std::string suggestNames(const StringMap<bool> &Symbols, StringRef Query) {
  std::string Asked = StringRef(withoutArguments(Query)).lower();
  std::set<std::pair<size_t, std::string>> Nearest;
  for (StringRef Symbol : Symbols.keys()) {
    std::string Name = shortName(originalOf(Symbol));
    StringRef Last = StringRef(Name).substr(StringRef(Name).rfind(':') + 1);
    size_t Tolerated = std::max<size_t>(Asked.size() / 3, 1) + 1;
    size_t Distance =
        std::min(Last.edit_distance_insensitive(Asked),
                 StringRef(Name).edit_distance_insensitive(Asked));
    if (Distance <= Tolerated || StringRef(Name).contains_insensitive(Asked))
      Nearest.insert({Distance, "'" + Name + "'"});
  }
  return Nearest.empty() ? "" : "; did you mean " + alternatives(Nearest) + "?";
}

Error keepNamed(Sites &Left, const Function *Site::*Side, StringRef Query,
                const Twine &Failure) {
  StringMap<bool> Matches;
  erase_if(Left, [&](const Site *S) {
    auto [Found, IsNew] = Matches.try_emplace((S->*Side)->Symbol);
    if (IsNew)
      Found->second = answersTo(Found->first(), Query);
    // A call goes with its function when that is inlined.
    return !Found->second && !(Side == &Site::Caller && S->At->InlinedAt &&
                               S->At->Within == Query);
  });
  return Left.empty()
             ? createStringError(Failure + suggestNames(Matches, Query))
             : Error::success();
}

Error keepLine(Sites &Left, StringRef Spec, const Twine &Calls) {
  size_t Colon = Spec.rfind(':');
  StringRef File = Colon == StringRef::npos ? "" : Spec.take_front(Colon);
  unsigned Line = 0;
  if (!to_integer(Spec.substr(Colon + 1), Line, 10) || !Line)
    return createStringError("--line takes N or FILE:N, not '" + Spec + "'");

  if (!Left.empty() && none_of(Left, [](const Site *S) { return S->At->Line; }))
    return createStringError(
        "the calls have no line numbers; compile with -g, or "
        "ask with --callee or --caller");
  std::string Whole = absolutePath(File);
  std::string End = "/" + File.str();
  erase_if(Left, [&](const Site *S) {
    return File.empty() ? S->At->System
                        : S->At->File != Whole && !S->At->File.ends_with(End);
  });
  std::set<std::pair<int64_t, std::string>> Nearest;
  for (const Site *S : Left)
    if (S->At->Line)
      Nearest.insert({std::abs(int64_t(S->At->Line) - Line),
                      shownPlace(S->At->File, S->At->Line)});
  erase_if(Left, [&](const Site *S) { return S->At->Line != Line; });
  if (Left.empty())
    return createStringError(
        Calls + " is on line " + Spec +
        (Nearest.empty() ? ""
                         : "; did you mean " + alternatives(Nearest) + "?"));
  // A bare number means the file that was compiled, before its headers.
  auto InHeader = [](const Site *S) { return S->At->File != S->In->Source; };
  if (File.empty() && !all_of(Left, InHeader))
    erase_if(Left, InHeader);
  return Error::success();
}

} // namespace

Expected<Sites> select(const Build &Records, const Question &Asked) {
  Sites Left = Records.lastWords();
  std::string Calls = "no call";
  if (!Asked.Callee.empty()) {
    Calls += " of '" + Asked.Callee + "'";
    if (Error E =
            keepNamed(Left, &Site::Callee, Asked.Callee, Calls + " was found"))
      return E;
  }
  if (!Asked.Caller.empty()) {
    Calls += " in '" + Asked.Caller + "'";
    if (Error E =
            keepNamed(Left, &Site::Caller, Asked.Caller, Calls + " was found"))
      return E;
  }
  if (!Asked.Line.empty())
    if (Error E = keepLine(Left, Asked.Line, Calls))
      return E;

  auto IsBackstage = std::mem_fn(&Site::isBackstage);
  if (!Asked.All && !(Asked.isNarrow() && all_of(Left, IsBackstage)))
    erase_if(Left, IsBackstage);
  sortBySource(Left);
  return Left;
}

} // namespace inlay
