"""What records and `inlay explain` add to a compile."""

import argparse
import functools
import statistics
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from .. import process
from ..oracle import units
from ..progress import work_through

_SIDES = ("record", "explain")


@dataclass(frozen=True)
class Timed:
    unit: units.Unit
    # CPU time, by side.
    seconds: dict[str, float]
    same_object: bool


def _time_unit(unit: units.Unit, inlay: Path, runs: int) -> Timed:
    with tempfile.TemporaryDirectory() as scratch:
        driver = "c++" if unit.program.language == "c++" else "cc"
        compile_to: list[str | Path] = [inlay, driver, *unit.arguments, "-c", unit.source, "-o"]
        plain, recorded = Path(scratch, "plain.o"), Path(scratch, "recorded.o")
        commands: dict[str, list[str | Path]] = {
            "plain": [*compile_to, plain],
            "record": [*compile_to, recorded, f"--inlay-record={scratch}/records"],
            "explain": [inlay, "explain", unit.source, "--", *unit.arguments],
        }
        samples = [
            process.cpu_side_by_side(list(commands.values()), str(unit)) for _ in range(runs)
        ]
        seconds = dict(zip(commands, min(samples, key=sum), strict=True))
        return Timed(unit, seconds, plain.read_bytes() == recorded.read_bytes())


def _ratio(results: Sequence[Timed], side: str) -> float:
    return sum(r.seconds[side] for r in results) / sum(r.seconds["plain"] for r in results)


def _print_row(label: str, ratios: Sequence[float]) -> None:
    print(f"{label:<14}" + "".join(f"{ratio:11.3f}" for ratio in ratios))


def _report(title: str, results: Sequence[Timed]) -> None:
    programs: dict[str, list[Timed]] = {}
    for result in results:
        programs.setdefault(result.unit.program.name, []).append(result)
    print(f"CPU time over that of the plain compile at {title}\n")
    print(f"{'program':<14}" + "".join(f"{side:>11}" for side in _SIDES))
    for name, own in programs.items():
        _print_row(name, [_ratio(own, side) for side in _SIDES])
    _print_row("all files", [_ratio(results, side) for side in _SIDES])
    _print_row(
        "geomean",
        [statistics.geometric_mean(_ratio(own, s) for own in programs.values()) for s in _SIDES],
    )
    _print_row("worst file", [max(_ratio([r], side) for r in results) for side in _SIDES])
    same = sum(result.same_object for result in results)
    print(f"\n{same} of {len(results)} objects are the same with a record")
    for result in results:
        if not result.same_object:
            print(f"differs: {result.unit}")
    print(flush=True)


def measure(options: argparse.Namespace) -> int:
    work = functools.partial(_time_unit, inlay=options.inlay, runs=max(options.runs, 1))
    same = True
    for flags in units.flag_sets(options):
        results = work_through(units.list_units(options, flags), work, str, options.jobs)
        _report(units.title(options, flags), results)
        same &= all(result.same_object for result in results)
    return 0 if same else 1
