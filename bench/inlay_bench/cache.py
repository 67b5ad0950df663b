"""Keys and atomic writes, so that neither an interrupt nor a second run corrupts the cache."""

import contextlib
import fcntl
import hashlib
import json
import os
import tempfile
from collections.abc import Iterator
from pathlib import Path

from . import process


def key(*parts: object) -> str:
    """A file name that changes with any of `parts`, which must be JSON values."""
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()[:24]


def digest(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()


def write(path: Path, contents: bytes) -> None:
    with _replacing(path) as partial:
        partial.write_bytes(contents)


def copy_executable(source: Path, path: Path) -> None:
    # Another process does the writing. A child that one of our threads has just forked would
    # inherit a file that we had open, and running that file would then fail as "busy".
    with _replacing(path) as partial:
        process.run(["cp", source, partial], f"storing {path.name}")


@contextlib.contextmanager
def locked(path: Path) -> Iterator[None]:
    """Keeps other threads and processes that lock `path` waiting."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.with_name(path.name + ".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield


@contextlib.contextmanager
def _replacing(path: Path) -> Iterator[Path]:
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=path.parent) as folder:
        partial = Path(folder, path.name)
        yield partial
        os.replace(partial, path)
