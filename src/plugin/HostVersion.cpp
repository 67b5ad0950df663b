// Turns away a host of another LLVM, before anything of ours touches it.
//
// The plugin's references to LLVM are weak, so that it gets this far in a host
// that lacks some of them. It ends the process, because some hosts would go on
// without a plugin that they cannot load.

#include "llvm/Config/llvm-config.h"
#include <cerrno>
#include <cstdio>
#include <cstdlib>

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" [[gnu::weak]] void LLVMGetVersion(unsigned *Major, unsigned *Minor,
                                             unsigned *Patch);

namespace {

[[gnu::constructor(101)]] void checkHost() {
  unsigned Major = 0;
  unsigned Unused = 0;
  if (LLVMGetVersion)
    LLVMGetVersion(&Major, &Unused, &Unused);
  if (Major == LLVM_VERSION_MAJOR)
    return;
  std::fprintf(stderr, "inlay: error: this plugin is for LLVM %d, and '%s' ",
               LLVM_VERSION_MAJOR, program_invocation_short_name);
  if (Major)
    std::fprintf(stderr, "has LLVM %u\n", Major);
  else
    std::fputs("has none that plugins can use\n", stderr);
  std::_Exit(EXIT_FAILURE);
}

} // namespace
