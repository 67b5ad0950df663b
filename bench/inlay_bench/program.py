"""The programs, as their `program.toml` manifests describe them.

A relative path in a manifest starts at the program's folder, and one that begins with
`{work}` starts at the work folder, where `prepare` creates the source trees of `trees.py`.

The `[firmware]` table says how the program is built for a target without an operating system:

    defines, flags   added to the program's own
    exceptions       true if the library needs C++ exceptions and RTTI, which are otherwise off
    printf           "double" to format floating point or 64 bits; by default "integer"
    measure          replaces the keys that it names in `[measure]`
    left-out         why the program cannot be linked and run there
"""

import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from . import layout
from .errors import BenchError
from .targets import NATIVE, Target

LANGUAGES = ("c", "c++")
SETS = ("fit", "check")

_WORK = "{work}/"
_REQUIRED_KEYS = {"description", "language", "set", "packages", "sources", "measure", "train"}
_OPTIONAL_KEYS = {"include-dirs", "defines", "flags", "libs", "firmware"}
_FIRMWARE_DEFAULTS = {
    "defines": [],
    "flags": [],
    "exceptions": False,
    "printf": "integer",
    "measure": {},
    "left-out": "",
}
_PRINTFS = ("integer", "double")


@dataclass(frozen=True)
class Workload:
    """One way to run a program. The `inputs` are concatenated on its standard input."""

    arguments: tuple[str, ...]
    inputs: tuple[Path, ...]
    output: str


@dataclass(frozen=True)
class Program:
    """A program as it is built for `target`."""

    name: str
    description: str
    language: str
    set: str
    packages: tuple[str, ...]
    folder: Path
    work: Path
    sources: tuple[Path, ...]
    include_dirs: tuple[Path, ...]
    defines: tuple[str, ...]
    flags: tuple[str, ...]
    libs: tuple[str, ...]
    measure: Workload
    train: Workload
    target: Target
    exceptions: bool
    integer_printf: bool
    left_out: str

    @property
    def drivers(self) -> tuple[Path, ...]:
        """The sources that are ours rather than the library's."""
        return tuple(source for source in self.sources if source.is_relative_to(self.folder))


def load_programs(
    names: Sequence[str] = (),
    subset: str = "all",
    work: Path = layout.WORK,
    target: Target = NATIVE,
) -> list[Program]:
    """The programs called `names` (all by default) that are in `subset`, C before C++."""
    known = sorted(manifest.parent.name for manifest in layout.PROGRAMS.glob("*/program.toml"))
    for name in names:
        if name not in known:
            raise BenchError(f"no program is called '{name}'; choose from {', '.join(known)}")
    programs = [load_program(layout.PROGRAMS / name, work, target) for name in set(names or known)]
    chosen = [program for program in programs if subset in ("all", program.set)]
    if not chosen:
        raise BenchError(f"none of the chosen programs is in the set '{subset}'")
    return sorted(chosen, key=lambda program: (program.language, program.name))


def load_program(folder: Path, work: Path = layout.WORK, target: Target = NATIVE) -> Program:
    manifest = folder / "program.toml"
    try:
        return _parse(tomllib.loads(manifest.read_text()), folder.resolve(), work.resolve(), target)
    except (OSError, ValueError) as error:
        raise BenchError(f"{manifest}: {error}") from error


def _parse(table: dict[str, Any], folder: Path, work: Path, target: Target) -> Program:
    def paths(owner: dict[str, Any], key: str) -> tuple[Path, ...]:
        return tuple(
            work / text.removeprefix(_WORK) if text.startswith(_WORK) else folder / text
            for text in _strings(owner, key)
        )

    def workload(owner: dict[str, Any]) -> Workload:
        _check_keys(owner, {"output"}, {"arguments", "inputs"})
        return Workload(_strings(owner, "arguments"), paths(owner, "inputs"), owner["output"])

    _check_keys(table, _REQUIRED_KEYS, _OPTIONAL_KEYS)
    _check_keys(table.get("firmware", {}), set(), set(_FIRMWARE_DEFAULTS))
    if target.firmware:
        table = _as_firmware(table)
    return Program(
        name=folder.name,
        description=table["description"],
        language=_choice(table, "language", LANGUAGES),
        set=_choice(table, "set", SETS),
        packages=_strings(table, "packages"),
        folder=folder,
        work=work,
        sources=paths(table, "sources"),
        include_dirs=paths(table, "include-dirs"),
        defines=_strings(table, "defines"),
        flags=_strings(table, "flags"),
        libs=_strings(table, "libs"),
        measure=workload(table["measure"]),
        train=workload(table["train"]),
        target=target,
        exceptions=table.get("exceptions", True),
        integer_printf=table.get("printf") == "integer",
        left_out=table.get("left-out", ""),
    )


def _as_firmware(table: dict[str, Any]) -> dict[str, Any]:
    """The manifest with its `[firmware]` table applied."""
    firmware = _FIRMWARE_DEFAULTS | table.get("firmware", {})
    is_lean_cxx = table["language"] == "c++" and not firmware["exceptions"]
    lean_flags = ["-fno-exceptions", "-fno-rtti"] if is_lean_cxx else []
    return table | {
        "defines": [*_strings(table, "defines"), "BENCH_FIRMWARE", *_strings(firmware, "defines")],
        "flags": [*_strings(table, "flags"), *lean_flags, *_strings(firmware, "flags")],
        "measure": table["measure"] | firmware["measure"],
        "exceptions": firmware["exceptions"],
        "printf": _choice(firmware, "printf", _PRINTFS),
        "left-out": firmware["left-out"],
    }


def _check_keys(table: dict[str, Any], required: set[str], optional: set[str]) -> None:
    if missing := required - table.keys():
        raise ValueError(f"missing key '{min(missing)}'")
    if unknown := table.keys() - required - optional:
        raise ValueError(f"unknown key '{min(unknown)}'")


def _choice(table: dict[str, Any], key: str, choices: Sequence[str]) -> str:
    if table[key] not in choices:
        raise ValueError(f"'{key}' must be {' or '.join(choices)}")
    return str(table[key])


def _strings(table: dict[str, Any], key: str) -> tuple[str, ...]:
    value = table.get(key, [])
    if not isinstance(value, list) or not all(isinstance(item, str) for item in value):
        raise ValueError(f"'{key}' must be a list of strings")
    return tuple(value)
