"""Builds a program with several contenders, and remembers stock's builds.

Only stock is cached. What another contender produces can depend on a plugin, a plan or the
environment, and rebuilding is the one way never to show a stale result.
"""

import json
import os
import tempfile
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

from . import cache, commands, layout, packages, prepare, process
from .commands import Configuration
from .contender import STOCK, Contender, version
from .program import Program

_CLANG_VARIABLES = ("CCC_OVERRIDE_OPTIONS", "CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH")


@dataclass(frozen=True)
class Cost:
    """Of one compile or link."""

    output: str
    cpu_seconds: float
    peak_bytes: int


@dataclass(frozen=True)
class Build:
    executable: Path
    steps: tuple[Cost, ...]
    cached: bool = False


def build(
    program: Program, configuration: Configuration, contenders: Sequence[Contender], scratch: Path
) -> list[Build]:
    """Builds in new folders under `scratch`.

    The contenders take turns file by file, so that a drift in the machine's speed hits all alike.
    """
    folders = [Path(tempfile.mkdtemp(dir=scratch)) for _ in contenders]
    costs: list[list[Cost]] = [[] for _ in contenders]
    for arguments in _steps(program, configuration):
        for contender, folder, steps in zip(contenders, folders, costs, strict=True):
            # Debug information would name the folder, which differs between contenders.
            command = contender.command(
                program.language, [*arguments, f"-fdebug-prefix-map={folder}=."]
            )
            purpose = f"{program.name}: {contender.name} failed to build {arguments[-1]}"
            done = process.run(command, purpose, folder=folder)
            steps.append(Cost(arguments[-1], done.cpu_seconds, done.peak_bytes))
    return [
        Build(folder / commands.EXECUTABLE, tuple(steps))
        for folder, steps in zip(folders, costs, strict=True)
    ]


def stock_key(program: Program, configuration: Configuration) -> str:
    steps = _steps(program, configuration)
    # An argument may name a file on its own, like a source, or after `=`, like a profile.
    named = {word.rpartition("=")[2] for arguments in steps for word in arguments}
    files = {Path(word) for word in named if os.path.isabs(word) and os.path.isfile(word)}
    files.update(program.folder.glob("*.h"), layout.COMMON.glob("*.h"))
    return cache.key(
        version(STOCK),
        packages.toolchain_versions(),
        prepare.library_key(program),
        [os.environ.get(name) for name in _CLANG_VARIABLES],
        [STOCK.command(program.language, arguments) for arguments in steps],
        {str(path): cache.digest(path) for path in files},
    )


def recall_stock(program: Program, key: str) -> Build | None:
    executable, record = _stock_files(program, key)
    if not (executable.is_file() and record.is_file()):
        return None
    steps = tuple(Cost(**step) for step in json.loads(record.read_text()))
    return Build(executable, steps, cached=True)


def remember_stock(program: Program, key: str, built: Build) -> None:
    executable, record = _stock_files(program, key)
    cache.copy_executable(built.executable, executable)
    cache.write(record, json.dumps([asdict(step) for step in built.steps]).encode())


def _stock_files(program: Program, key: str) -> tuple[Path, Path]:
    folder = program.work / "stock" / f"{program.name}-{key}"
    return folder / commands.EXECUTABLE, folder / "steps.json"


def _steps(program: Program, configuration: Configuration) -> list[list[str]]:
    return [
        *commands.compile_arguments(program, configuration),
        commands.link_arguments(program, configuration),
    ]
