"""Makes a program's sources available: checks its packages and creates its source trees."""

import shutil
from collections.abc import Mapping
from pathlib import Path

from . import cache, packages, trees
from .errors import BenchError
from .program import Program


def prepare(program: Program) -> None:
    """Must precede compiling or running `program`. Cheap after the first time."""
    versions = packages.require(program.packages, program.name)
    for tree in trees.TREES:
        if tree.package in versions:
            _create_once(tree, program.work, _recipe_key({tree.package: versions[tree.package]}))
    for path in (*program.sources, *program.measure.inputs, *program.train.inputs):
        if not path.is_file():
            raise BenchError(f"{program.name}: {path} does not exist")


def library_key(program: Program) -> str:
    """Changes when `prepare` would provide different library sources."""
    return _recipe_key(packages.require(program.packages, program.name))


def _recipe_key(versions: Mapping[str, str]) -> str:
    has_tree = any(tree.package in versions for tree in trees.TREES)
    return cache.key(versions, has_tree and cache.digest(Path(trees.__file__)))


def _create_once(tree: trees.Tree, work: Path, key: str) -> None:
    folder = work / tree.name
    stamp = folder / "prepared"
    with cache.locked(folder):
        if stamp.is_file() and stamp.read_text() == key:
            return
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
        tree.create(folder)
        stamp.write_text(key)
