#include "record/Build.h"
#include "record/Format.h"
#include "record/Names.h"
#include "record/Reader.h"
#include "support/Files.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/Hashing.h"
#include "llvm/Support/FileSystem.h"

using namespace llvm;

namespace inlay::record {
namespace {

Expected<std::vector<std::string>> recordsIn(StringRef Folder) {
  std::vector<std::string> Paths;
  std::error_code Problem;
  for (sys::fs::directory_iterator Next(Folder, Problem), End;
       !Problem && Next != End; Next.increment(Problem))
    if (StringRef(Next->path()).ends_with(Extension))
      Paths.push_back(Next->path());
  if (Problem)
    return createFileError(Folder, Problem);
  if (Paths.empty())
    return refuse(Folder, "the folder has no records; build with "
                          "--inlay-record=FOLDER to make them");
  sort(Paths);
  return Paths;
}

hash_code keyOf(const Site &S, StringRef Callee) {
  return hash_combine(originalOf(S.Caller->Symbol), originalOf(Callee),
                      S.At->Hash);
}

hash_code keyByLine(const Site &S, StringRef Callee) {
  return S.At->Line ? hash_combine(originalOf(Callee), S.At->File, S.At->Line,
                                   S.At->Column)
                    : keyOf(S, Callee);
}

} // namespace

hash_code keyAcrossLink(const Site &S) {
  return keyByLine(S, S.Callee->Symbol);
}

void sortBySource(Sites &All) {
  sort(All, [](const Site *A, const Site *B) {
    return sourceOrder(*A) < sourceOrder(*B);
  });
}

Error Build::read(StringRef Path) {
  std::vector<std::string> Paths{Path.str()};
  if (sys::fs::is_directory(Path))
    if (Error E = recordsIn(Path).moveInto(Paths))
      return E;
  for (const std::string &One : Paths) {
    Expected<std::unique_ptr<Unit>> U = readRecord(One, Held);
    if (!U)
      return U.takeError();
    Units.push_back(std::move(*U));
  }
  return Error::success();
}

Sites Build::lastWords() const {
  DenseSet<hash_code> AtLink;
  for (const auto &U : Units)
    if (U->When == Phase::Link)
      for (const Site &S : U->Sites) {
        AtLink.insert(keyAcrossLink(S));
        // An indirect call may have become direct, which only its place tells.
        if (S.At->Line)
          AtLink.insert(keyByLine(S, ""));
      }

  Sites Last;
  DenseMap<hash_code, const Unit *> FirstToDecide;
  auto IsRepeat = [&](const Site &S, hash_code Key) {
    return !S.Caller->Local &&
           FirstToDecide.try_emplace(hash_combine(Key, S.Result), S.In)
                   .first->second != S.In;
  };
  for (const auto &U : Units) {
    DenseMap<hash_code, unsigned> LastRound;
    for (const Site &S : U->Sites)
      LastRound[keyOf(S, S.Callee->Symbol)] = S.Round;
    for (const Site &S : U->Sites) {
      hash_code Key = keyOf(S, S.Callee->Symbol);
      bool Replaced =
          S.Round < LastRound[Key] ||
          (U->When == Phase::BeforeLink && AtLink.contains(keyAcrossLink(S)));
      if ((S.inlined() || !Replaced) && !IsRepeat(S, Key))
        Last.push_back(&S);
    }
  }
  return Last;
}

} // namespace inlay::record
