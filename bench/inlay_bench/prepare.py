"""Makes a program's sources available: checks its packages and creates its source trees."""

import shutil
from collections.abc import Callable, Mapping
from pathlib import Path

from . import cache, firmware, packages, trees
from .errors import BenchError
from .program import Program
from .targets import THUMBV7M, Target


def prepare(program: Program) -> None:
    """Must precede compiling or running `program`. Cheap after the first time."""
    versions = packages.require(program.packages, program.name)
    prepare_target(program.target, program.work)
    for tree in trees.TREES:
        if tree.package in versions:
            key = _recipe_key({tree.package: versions[tree.package]})
            _create_once(program.work / tree.name, tree.create, key)
    for path in (*program.sources, *program.measure.inputs, *program.train.inputs):
        if not path.is_file():
            raise BenchError(f"{program.name}: {path} does not exist")


def prepare_target(target: Target, work: Path) -> None:
    versions = packages.require(target.packages, f"the target {target.name}")
    if target == THUMBV7M:
        key = cache.key(firmware.runtime_key(), packages.toolchain_versions(), versions)
        _create_once(work / firmware.RUNTIME, firmware.compile_runtime, key)


def library_key(program: Program) -> str:
    """Changes when `prepare` would provide different library sources."""
    return _recipe_key(
        packages.require([*program.packages, *program.target.packages], program.name)
    )


def _recipe_key(versions: Mapping[str, str]) -> str:
    has_tree = any(tree.package in versions for tree in trees.TREES)
    return cache.key(versions, has_tree and cache.digest(Path(trees.__file__)))


def _create_once(folder: Path, create: Callable[[Path], None], key: str) -> None:
    stamp = folder / "prepared"
    with cache.locked(folder):
        if stamp.is_file() and stamp.read_text() == key:
            return
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
        create(folder)
        stamp.write_text(key)
