"""What a plan for 1,000 files adds to each compile.

Other decisions leave the optimiser other work. So the plan's own cost is measured with one that
changes nothing: all of its sections are for other files, and a pin has every call named.
"""

import argparse
import itertools
import os
import re
import statistics
import tempfile
from pathlib import Path

from .. import commands, process
from ..contender import inlay_contender
from ..oracle import units
from .subject import Subject, print_row, subjects

_FILES = 1000
_HEADER = "version: 1\npins: [{callee: no_such_function, inline: never}]\n"


def _write_plans(subject: Subject, folder: Path) -> list[Path]:
    """One with copies of the program's sections for other files, and one with its own as well."""
    own = re.split(r"^(?=---$)", subject.require_plan().read_text(), flags=re.M)[1:]
    others = zip(range(_FILES), itertools.cycle(own), strict=False)
    copies = [re.sub(r"file: .*", f"file: other{number}.c", text) for number, text in others]
    (folder / "idle").write_text("".join([_HEADER, *copies]))
    (folder / "whole").write_text("".join([_HEADER, *copies, *own]))
    return [folder / "idle", folder / "whole"]


def _seconds(subject: Subject, line: list[str], plans: list[Path], runs: int) -> list[float]:
    """Without a plan, and with each of `plans`."""
    lines = [
        inlay_contender(subject.inlay, flags).command(subject.program.language, line)
        for flags in [(), *((f"--inlay-plan={plan}",) for plan in plans)]
    ]
    samples = [process.cpu_side_by_side(lines, "compiling") for _ in range(runs)]
    return [sum(column) / runs for column in zip(*samples, strict=True)]


def measure(options: argparse.Namespace) -> None:
    print_row("", "plan KiB", "all files", "median file", "ms a file", "with its own")
    for flags in units.flag_sets(options):
        for subject in subjects(options, flags):
            with tempfile.TemporaryDirectory() as folder:
                plans = _write_plans(subject, Path(folder))
                size = plans[0].stat().st_size // 1024
                files = [
                    _seconds(subject, [*line[:-1], os.devnull], plans, options.runs)
                    for line in commands.compile_arguments(subject.program, subject.configuration)
                ]
            plain, idle, whole = map(sum, zip(*files, strict=True))
            median = statistics.median(file[1] / file[0] for file in files)
            added = f"{1000 * (idle - plain) / len(files):.1f}"
            print_row(subject.program.name, size, idle / plain, median, added, whole / plain)
