#include "toolchain/Compile.h"
#include "toolchain/Invocation.h"
#include "llvm/Support/Errno.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/WithColor.h"
#include <unistd.h>

using namespace llvm;

namespace inlay {

Error becomeClang(Language Lang, ArrayRef<const char *> Arguments,
                  const char *Argv0) {
  Expected<Invocation> Command = readInvocation(Arguments);
  if (!Command)
    return Command.takeError();
  Expected<std::string> Clang =
      findClang(Lang, applySettings(Command->Settings).Clang);
  if (!Clang)
    return Clang.takeError();
  Expected<std::string> Plugin = findPlugin(Argv0);
  if (!Plugin)
    return Plugin.takeError();

  if (Command->Link == LinkRole::CannotLoad)
    WithColor::warning(errs(), "inlay")
        << Command->Linker
        << " cannot load Inlay, so LLVM's own inliner runs at link time\n";

  // One choice of clang serves both languages, whichever of its names is given.
  std::vector<const char *> Argv{Clang->c_str()};
  if (Command->ForDriver &&
      sys::path::filename(*Clang).contains("++") != (Lang == Language::CXX))
    Argv.push_back(Lang == Language::CXX ? "--driver-mode=g++"
                                         : "--driver-mode=gcc");
  std::vector<std::string> Words = argumentsWithPlugin(*Command, *Plugin);
  for (const std::string &Word : Words)
    Argv.push_back(Word.c_str());
  Argv.push_back(nullptr);

  execv(Clang->c_str(), const_cast<char *const *>(Argv.data()));
  return createStringError("cannot run '" + *Clang + "': " + sys::StrError());
}

} // namespace inlay
