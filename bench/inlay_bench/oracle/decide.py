"""`bench/decide`: times Inlay's decisions against llvm::getInlineCost inside real compiles."""

import argparse
import functools
import statistics
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from .. import layout, process
from ..contender import STOCK
from ..errors import BenchError
from ..progress import work_through
from . import units

_MODES = {"early exit": (), "full cost": ("-mllvm", "-inline-cost-full")}
_SIDES = {"stock": ("-mllvm", "-timer-stock"), "inlay": ()}


@dataclass(frozen=True)
class Timed:
    program: str
    sites: int
    # By mode and side.
    nanoseconds: dict[tuple[str, str], int]


def _time_unit(unit: units.Unit, timer: Path, runs: int) -> Timed | None:
    """None if the file does not compile. The source is parsed once for all runs."""
    with tempfile.TemporaryDirectory() as scratch:
        parsed = Path(scratch, "parsed.bc")
        to_bitcode = [*unit.arguments, "-w", "-c", "-emit-llvm", "-o"]
        parse = [*to_bitcode, str(parsed), "-Xclang", "-disable-llvm-passes", str(unit.source)]
        try:
            process.run(STOCK.command(unit.program.language, parse), str(unit))
        except BenchError:
            return None

        optimise = [layout.CLANG, *to_bitcode, "/dev/null", f"-fpass-plugin={timer}", str(parsed)]
        samples: dict[tuple[str, str], list[int]] = {}
        streams = set()
        for _ in range(runs):
            for mode, mode_flags in _MODES.items():
                for side, side_flags in _SIDES.items():
                    printed = process.run([*optimise, *mode_flags, *side_flags], str(unit)).output
                    sites, stream, spent = map(int, printed.split())
                    streams.add((sites, stream))
                    samples.setdefault((mode, side), []).append(spent)
    if len(streams) > 1:
        raise BenchError(f"{unit}: the sites or decisions were not the same in every run")
    return Timed(unit.program.name, sites, {key: min(spent) for key, spent in samples.items()})


def _ratio(results: Sequence[Timed], mode: str) -> float:
    return _total(results, mode, "inlay") / _total(results, mode, "stock")


def _total(results: Sequence[Timed], mode: str, side: str) -> int:
    return sum(result.nanoseconds[mode, side] for result in results)


def _row(label: str, results: Sequence[Timed]) -> str:
    sites = sum(result.sites for result in results)
    cells = (
        f"{_total(results, mode, 'stock') / sites:9.0f}"
        f"{_total(results, mode, 'inlay') / sites:7.0f}"
        f"{_ratio(results, mode):7.3f}"
        for mode in _MODES
    )
    return f"{label:<14}{sites:>9,}" + "".join(cells)


def _report(title: str, results: Sequence[Timed]) -> None:
    programs: dict[str, list[Timed]] = {}
    for result in results:
        programs.setdefault(result.program, []).append(result)
    print(f"Nanoseconds to decide one site at {title}\n")
    print(" " * 23 + "".join(f"{mode:>23}" for mode in _MODES))
    print(f"{'program':<14}{'sites':>9}" + f"{'stock':>9}{'inlay':>7}{'ratio':>7}" * len(_MODES))
    for name, own in programs.items():
        print(_row(name, own))
    print(_row("all sites", results))
    means = (
        statistics.geometric_mean(_ratio(own, mode) for own in programs.values()) for mode in _MODES
    )
    print(f"{'geomean':<23}" + "".join(f"{mean:23.3f}" for mean in means) + "\n", flush=True)


def _decide(options: argparse.Namespace) -> int:
    timer = options.inlay.resolve().parents[1] / "lib" / "inlay-timer.so"
    if not timer.is_file():
        raise BenchError(f"{timer} does not exist; build Inlay with its tests first")
    work = functools.partial(_time_unit, timer=timer, runs=max(options.runs, 1))
    for flags in units.flag_sets(options):
        timed = work_through(units.list_units(options, flags), work, str, options.jobs)
        results = [result for result in timed if result and result.sites]
        if not results:
            raise BenchError("no file compiled, or none has a call to decide")
        _report(units.title(options, flags), results)
    return 0


def main() -> int:
    parser = units.new_parser(
        "bench/decide", "Times Inlay and llvm::getInlineCost on the same stream of call sites."
    )
    parser.add_argument("--runs", type=int, default=3, metavar="N", help="the fastest counts")
    return units.run_tool(parser, _decide)
