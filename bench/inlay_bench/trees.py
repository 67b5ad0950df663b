"""Source trees that cannot be compiled as their packages install them."""

import os
import re
import shutil
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from . import layout, process
from .errors import BenchError


@dataclass(frozen=True)
class Tree:
    """`create` fills the empty folder `name` in the work folder from the files of `package`."""

    name: str
    package: str
    create: Callable[[Path], None]


def _configure_binutils(folder: Path) -> None:
    tarballs = sorted(Path("/usr/src/binutils").glob("binutils-*.tar.xz"))
    if not tarballs:
        raise BenchError("/usr/src/binutils holds no binutils tarball")
    unused = ("binutils", "gas", "gold", "gprof", "gprofng", "ld", "libctf")
    skip = ["--anchored", "--no-wildcards-match-slash", *(f"--exclude=*/{n}" for n in unused)]
    unpack = ["tar", "-x", "--no-same-owner", "--strip-components=1", *skip]
    process.run([*unpack, "-f", tarballs[-1]], "unpacking binutils", folder=folder)

    # The user's CFLAGS and locale must not reach config.h.
    environment = {"PATH": os.environ.get("PATH", os.defpath), "CC": layout.CLANG, "CFLAGS": "-O0"}
    options = ("--disable-nls", "--disable-plugins", "--enable-64-bit-bfd", "--without-zstd")
    for library in ("libiberty", "bfd", "opcodes"):
        process.run(
            ["./configure", *options],
            f"configuring binutils' {library}",
            folder=folder / library,
            environment=environment,
        )
    shutil.copyfile(folder / "bfd" / "bfd-in3.h", folder / "bfd" / "bfd.h")


def _repair_rapidjson(folder: Path) -> None:
    """Clang rejects an unused operator of RapidJSON 1.1.0 that assigns to a const member."""
    shutil.copytree("/usr/include/rapidjson", folder / "rapidjson")
    header = folder / "rapidjson" / "document.h"
    broken = rb"(operator=\(const GenericStringRef& rhs\)) \{.*\}"
    header.write_bytes(re.sub(broken, rb"\1 = delete;", header.read_bytes()))


TREES = (
    Tree("binutils", "binutils-source", _configure_binutils),
    Tree("rapidjson", "rapidjson-dev", _repair_rapidjson),
)
