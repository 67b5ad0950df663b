"""Run one test with `lit-22 -v build/release/test/lit/FOLDER/NAME`."""

import os
import shlex
from pathlib import Path

import lit.formats

if not hasattr(config, "plugin"):
    lit_config.fatal("name the test by its path in the build, under build/release/test/lit")

config.name = "Inlay"
config.test_format = lit.formats.ShTest()
config.test_source_root = str(Path(__file__).parent)
config.suffixes = [".ll", ".c", ".cpp", ".test"]
config.excludes = ["Inputs"]
config.environment["PATH"] = config.llvm_bin + os.pathsep + config.environment["PATH"]
config.environment["LLVM_MAJOR"] = config.major
config.available_features.add(f"llvm{config.major}")
if config.sanitizer_runtime:
    # A program cannot have this runtime and valgrind's or its own.
    config.available_features.add("sanitized")
    config.environment["LD_PRELOAD"] = config.sanitizer_runtime
    # Clang frees little, and LLVM's own code does not mark what it takes from its arenas.
    config.environment["ASAN_OPTIONS"] = "detect_leaks=0:allow_user_poisoning=0"


def tool(name):
    return shlex.quote(str(Path(config.llvm_bin, name)))


plugin = shlex.quote(config.plugin)
remarks = "-pass-remarks=inline -pass-remarks-missed=inline -disable-output"
inliner = "-passes='require<profile-summary>,inliner-wrapper'"

# Applied in order: a name stands before those that it begins with or expands to.
config.substitutions += [
    # Every decision of the inliner alone, on standard error. A test that checks both against the
    # same lines has its expected values from LLVM. A later -passes replaces the pipeline, but
    # `-passes=inline` would ignore the plugin.
    ("%stock-remarks", f"%opt {inliner} {remarks}"),
    ("%classic-remarks", f"%classic-opt {inliner} {remarks}"),
    ("%classic-explain", "%inlay explain --policy classic"),
    # Enters a new folder that holds the parts of the test that follow lines like `//--- a.c`.
    ("%enter-parts", "rm -rf %t && split-file %s %t && cd %t"),
    # Every decision about the test's own source, on standard output. Later flags win.
    ("%decisions", "%inlay cc --target=x86_64-linux-gnu -nostdlibinc -c -Oz %s -o %t.o %remarks"),
    ("%remarks", "-Rpass=inline -Rpass-missed=inline -fno-caret-diagnostics 2>&1"),
    ("%classic-opt", "%inlay-opt -inlay-policy=classic"),
    ("%classic-cc", "%inlay cc --inlay-policy=classic"),
    ("%inlay-opt", "%opt -load-pass-plugin=%plugin"),
    ("%inlay", shlex.quote(config.inlay)),
    ("%plugin", plugin),
    ("%major", config.major),
    ("%other-major", "19" if config.major == "22" else "22"),
    ("%clangxx", tool("clang++")),
    ("%clang", tool("clang")),
    ("%opt", tool("opt")),
]

# lit leaves these unquoted, and a checkout's path may have spaces.
config.substitutions += [(rf"%{name}\b", f"'%{name}'") for name in "sSt"]
