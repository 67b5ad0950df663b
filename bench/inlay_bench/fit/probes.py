"""Measures functions and single inlinings, with the plugin in bench/probe."""

import enum
import json
import tempfile
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from .. import process
from ..contender import STOCK
from ..errors import BenchError
from ..oracle.units import Unit

CODE = "code"
UNWIND = "unwind"

# The outliner would share code between a probe and its twin, and both would look too small.
_NO_OUTLINING = ("-mllvm", "-enable-machine-outliner=never")


class Kind(enum.Enum):
    FUNCTION = "whole functions"
    COPY = "inlinings"
    MOVE = "inlinings that delete the callee"


@dataclass(frozen=True)
class Sample:
    """Parts, and their measured `sizes` by CODE and UNWIND. `extent` parts were involved."""

    kind: Kind
    parts: Mapping[str, int]
    sizes: Mapping[str, int]
    extent: int


def probe(unit: Unit, build: Path) -> list[Sample]:
    """Empty if stock cannot compile the file for this target."""
    with tempfile.TemporaryDirectory() as scratch:
        output = Path(scratch, "probed.o")
        arguments = [
            *unit.arguments,
            *_NO_OUTLINING,
            "-w",
            "-c",
            str(unit.source),
            "-o",
            str(output),
        ]
        command = STOCK.command(unit.program.language, arguments)
        try:
            counted = process.run(
                [*command, f"-fpass-plugin={build}/lib/inlay-probe.so"], str(unit)
            )
        except BenchError:
            if _compiles(command):
                raise
            return []
        measured = process.run([build / "bin" / "inlay-function-sizes", output], str(unit))
    return read_samples(counted.output, measured.output)


def _compiles(command: list[str]) -> bool:
    try:
        process.run(command, "compiling")
    except BenchError:
        return False
    return True


def read_samples(counted: str, measured: str) -> list[Sample]:
    sizes = {}
    for line in measured.splitlines():
        code, unwind, name = line.split(" ", 2)
        sizes[name] = {CODE: int(code), UNWIND: int(unwind)}

    samples = []
    functions: dict[str, Sample] = {}
    # Whole functions come first. A later pass may have deleted any of them.
    for row in map(json.loads, counted.splitlines()):
        if row["with"] not in sizes:
            continue
        parts, extent = row["parts"], sum(map(abs, row["parts"].values()))
        if not row["without"]:
            functions[row["with"]] = Sample(Kind.FUNCTION, parts, sizes[row["with"]], extent)
            continue
        growth = _difference(sizes[row["with"]], sizes[row["without"]])
        samples.append(Sample(Kind.COPY, parts, growth, extent))
        if callee := functions.get(row["callee"]):
            moved = (_difference(parts, callee.parts), _difference(growth, callee.sizes))
            samples.append(Sample(Kind.MOVE, *moved, extent))
    return [*functions.values(), *samples]


def _difference(left: Mapping[str, int], right: Mapping[str, int]) -> dict[str, int]:
    return {name: left.get(name, 0) - right.get(name, 0) for name in {**left, **right}}
