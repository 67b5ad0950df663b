"""Asks dpkg which Debian packages are installed."""

import fnmatch
import functools
from collections.abc import Iterable

from . import process
from .errors import BenchError

# Every executable depends on these, whichever library it is built around.
_TOOLCHAIN = ("clang-22", "lld-22", "libllvm22", "libc6", "libstdc++6", "libstdc++-*-dev")


@functools.cache
def _installed() -> dict[str, str]:
    query = ["dpkg-query", "--show", "--showformat=${db:Status-Status} ${Package} ${Version}\n"]
    rows = (line.split() for line in process.run(query, "listing packages").output.splitlines())
    return {row[1]: row[2] for row in rows if row[0] == "installed"}


def require(names: Iterable[str], user: str) -> dict[str, str]:
    """The version of each package, or an error that says what `user` is missing."""
    installed = _installed()
    wanted = list(names)
    if missing := " ".join(name for name in wanted if name not in installed):
        raise BenchError(f"{user} needs a package that is missing: apt-get install {missing}")
    return {name: installed[name] for name in wanted}


def toolchain_versions() -> dict[str, str]:
    installed = _installed()
    return {
        name: installed[name] for glob in _TOOLCHAIN for name in fnmatch.filter(installed, glob)
    }
