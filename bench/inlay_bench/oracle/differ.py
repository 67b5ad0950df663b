"""`bench/differ`: lists the sites at which Inlay and stock LLVM answer differently.

Both compile each file with inlining remarks on, which makes stock compute full costs too.
"""

import argparse
import re
import subprocess
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from .. import process
from ..contender import STOCK, inlay_contender
from ..errors import BenchError
from ..progress import work_through
from . import sites, units
from .sites import Difference

_CLANG_REMARKS = ("-Rpass=^inline$", "-Rpass-missed=^inline$", "-fno-caret-diagnostics")
_OPT_REMARKS = ("-pass-remarks=^inline$", "-pass-remarks-missed=^inline$")
_CLASSIC = "-inlay-policy=classic"
_OPT = "opt-22"


@dataclass(frozen=True)
class Job:
    """Two commands that lack only `-o FILE`."""

    name: str
    stock: Sequence[str]
    inlay: Sequence[str]


@dataclass(frozen=True)
class Compared:
    name: str
    sites: int
    differences: Sequence[Difference]
    same_output: bool


def compare(job: Job) -> Compared | None:
    """None if stock cannot compile the file. It is an error if only Inlay cannot."""
    with tempfile.TemporaryDirectory() as scratch:
        output = Path(scratch, "output")
        answers, outputs = [], []
        for command in (job.stock, job.inlay):
            done = subprocess.run(
                [*command, "-o", output], capture_output=True, text=True, errors="replace"
            )
            if done.returncode != 0 and command is job.stock:
                return None
            if done.returncode != 0:
                raise BenchError(f"{job.name} fails with Inlay alone:\n{done.stderr[-2000:]}")
            answers.append(sites.read_remarks(done.stderr))
            outputs.append(output.read_bytes())
    stock, inlay = answers
    count = len(stock.keys() | inlay.keys())
    return Compared(job.name, count, sites.differences(stock, inlay), outputs[0] == outputs[1])


def _source_jobs(options: argparse.Namespace, flags: tuple[str, ...]) -> list[Job]:
    inlay = inlay_contender(options.inlay, ["-" + _CLASSIC])
    jobs = []
    for unit in units.list_units(options, flags):
        arguments = [*unit.arguments, *_CLANG_REMARKS, "-c", str(unit.source)]
        commands = (side.command(unit.program.language, arguments) for side in (STOCK, inlay))
        jobs.append(Job(str(unit), *commands))
    return jobs


def _ir_jobs(options: argparse.Namespace, flags: tuple[str, ...]) -> list[Job]:
    """opt verifies the IR that it writes, so invalid IR is an error."""
    plugin = process.run([options.inlay, "plugin-path"], "finding the plugin").output.strip()
    files = [
        file
        for path in options.ir
        for file in (sorted(path.rglob("*.ll")) if path.is_dir() else [path])
    ]
    jobs = []
    for file in files:
        stock = [_OPT, *flags, *_target_flags(file), *_OPT_REMARKS, "-S", str(file)]
        jobs.append(Job(str(file), stock, [*stock, f"-load-pass-plugin={plugin}", _CLASSIC]))
    return jobs


def _target_flags(file: Path) -> list[str]:
    """A test may name its target only in its first RUN line."""
    run = re.search(r"^; RUN:.*", file.read_text(errors="replace"), re.MULTILINE)
    return re.findall(r"(?<= )--?m(?:triple|attr|cpu)=\S+", run[0]) if run else []


def _report(title: str, results: Sequence[Compared | None]) -> bool:
    """Prints what differs and a summary. Returns whether all is the same."""
    compared = [result for result in results if result]
    if not compared:
        raise BenchError(f"{title}: stock LLVM compiles none of the files")
    for result in compared:
        for difference in result.differences:
            site = difference.site
            print(f"{result.name}: {site.place}: {site.callee} in {site.caller}")
            print(f"  stock: {difference.stock or 'no such site'}")
            print(f"  inlay: {difference.inlay or 'no such site'}")
        if not result.same_output and not result.differences:
            print(f"{result.name}: the same answers, but different output")

    total = sum(result.sites for result in compared)
    different = [difference for result in compared for difference in result.differences]
    flipped = sum(not difference.same_decision for difference in different)
    identical = sum(result.same_output for result in compared)
    skipped = len(results) - len(compared)
    print(
        f"{title}: {total:,} sites, same decision {1 - flipped / max(total, 1):.3%}, "
        f"same figures {1 - len(different) / max(total, 1):.3%}, "
        f"same output {identical}/{len(compared)} files"
        + (f" ({skipped} more that stock cannot compile)" if skipped else ""),
        flush=True,
    )
    return not different and identical == len(compared)


def _differ(options: argparse.Namespace) -> int:
    same = True
    for flags in units.flag_sets(options):
        jobs = (_ir_jobs if options.ir else _source_jobs)(options, flags)
        results = work_through(jobs, compare, lambda job: job.name, options.jobs)
        same &= _report(units.title(options, flags), results)
    return 0 if same else 1


def main() -> int:
    parser = units.new_parser(
        "bench/differ",
        "Lists the call sites at which Inlay's classic policy and stock LLVM differ, "
        "and exits with 1 if anything does.",
    )
    parser.add_argument(
        "--ir",
        type=Path,
        nargs="+",
        metavar="PATH",
        help="run opt on these files, or on the .ll files in these folders, instead",
    )
    return units.run_tool(parser, _differ)
