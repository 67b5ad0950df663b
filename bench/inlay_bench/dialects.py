"""Rewrites a command's arguments, which are written for clang, to mean the same to a rival."""

import itertools
from collections.abc import Sequence

from .targets import GCC_VERSION, THUMBV7M_FLAG

_GCC_FOLDER = f"/usr/lib/gcc/arm-none-eabi/{GCC_VERSION}"
_GCC_SPELLINGS: dict[str, list[str]] = {
    # gcc's nearest to ThinLTO is its default, which splits the program into partitions.
    "-flto=thin": ["-flto=1"],
    "-flto": ["-flto=1", "-flto-partition=one"],
    # Here gcc's int32_t is long, which libraries do not expect.
    THUMBV7M_FLAG: [
        "-mthumb",
        "-U__INT32_TYPE__",
        "-D__INT32_TYPE__=int",
        "-U__UINT32_TYPE__",
        "-D__UINT32_TYPE__=unsigned",
    ],
    "-nostdlibinc": ["-nostdinc"],
    # gcc's own headers must follow the C library's and precede the host's.
    "-idirafter/usr/include": [
        f"-idirafter{_GCC_FOLDER}/include",
        f"-idirafter{_GCC_FOLDER}/include-fixed",
        "-idirafter/usr/include",
    ],
    "-fno-c++-static-destructors": [],
}
_LLD_ARGUMENTS = ("-fuse-ld=lld", "-Wl,--threads=1")


def for_gcc(arguments: Sequence[str]) -> list[str]:
    # lld cannot read gcc's LTO objects, and the cross gcc does not look for it.
    if _has_lto(arguments) or THUMBV7M_FLAG in arguments:
        arguments = [word for word in arguments if word not in _LLD_ARGUMENTS]
    return [new for word in arguments for new in _GCC_SPELLINGS.get(word, [word])]


def llvm_options_for_linker(arguments: Sequence[str], options: Sequence[str]) -> list[str]:
    """What makes the `-mllvm` among `options` reach an LTO link, where clang drops them."""
    if "-c" in arguments or not _has_lto(arguments):
        return []
    values = [value for word, value in itertools.pairwise(options) if word == "-mllvm"]
    values += [word.removeprefix("-mllvm=") for word in options if word.startswith("-mllvm=")]
    return [word for value in values for word in ("-Xlinker", f"--mllvm={value}")]


def _has_lto(arguments: Sequence[str]) -> bool:
    return any(word.partition("=")[0] == "-flto" for word in arguments)
