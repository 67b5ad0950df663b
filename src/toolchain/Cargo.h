// Building Rust with the plugin. Cargo runs rustc through a wrapper of ours.
// Unlike RUSTFLAGS, that leaves the flags in a project's configuration alone.

#ifndef INLAY_TOOLCHAIN_CARGO_H
#define INLAY_TOOLCHAIN_CARGO_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"

namespace inlay {

/// Replaces this process with cargo. Returns only if that fails.
llvm::Error becomeCargo(llvm::ArrayRef<const char *> Arguments,
                        const char *Argv0);

/// Acts as cargo's wrapper around \p Command, which starts with rustc. Returns
/// only if that fails, or once it has printed rustc's version.
llvm::Error becomeRustc(llvm::ArrayRef<const char *> Command,
                        const char *Argv0);

} // namespace inlay

#endif
