"""The published baseline: one round that flips each decision alone, and keeps all that gained.

The baseline gets every advantage but the search: it compiles only the file of the flip, from
bitcode, and its links are not counted. The tuner's time includes parsing and its last rebuild.
"""

import argparse
import shutil
import tempfile
from dataclasses import dataclass, replace
from pathlib import Path

from .. import commands, elf, process
from ..contender import STOCK, inlay_contender
from ..oracle import units
from ..progress import work_through
from . import plans
from .subject import Subject, print_row, subjects

_BUDGETS = (0, 1, 2, 3, 4, 6, 8, 12, 16, 20, 24, 32, 48, 64)


@dataclass(frozen=True)
class _Flip:
    index: int
    site: tuple[str, str]


class _Baseline:
    def __init__(self, subject: Subject, start: str, folder: Path) -> None:
        self.subject, self.folder = subject, folder
        self.lines = commands.compile_arguments(subject.program, subject.configuration)
        self.policy = [f"--inlay-policy={'classic' if start == 'stock' else 'auto'}"]
        subject.tune(folder / "all.plan", ["--rounds=0", "--all", "--", *self.policy])
        found = {s.file: s for s in plans.sections_of((folder / "all.plan").read_text())}
        self.sections = [
            found.get(source.name, plans.Section(source.name, f"file: {source.name}\n", {}))
            for source in subject.program.sources
        ]
        unoptimised = ["-emit-llvm", "-Xclang", "-disable-llvm-passes"]
        for index, line in enumerate(self.lines):
            parse = STOCK.command(subject.program.language, [*line[:-1], f"{index}.bc"])
            process.run([*parse, *unoptimised], "parsing", folder=folder)
            self._compile(index, [], folder)

    def flips(self) -> list[_Flip]:
        return [_Flip(i, site) for i, s in enumerate(self.sections) for site in s.decisions]

    def _compile(self, index: int, flips: list[_Flip], into: Path) -> float:
        section = self.sections[index]
        decisions = dict(section.decisions)
        for flip in flips:
            decisions[flip.site] = "always" if decisions[flip.site] == "never" else "never"
        (into / "flips.plan").write_text(
            plans.HEADER + replace(section, decisions=decisions).text()
        )
        *flags, _, _, _, output = self.lines[index]
        inlay = inlay_contender(self.subject.inlay, ["--inlay-plan=flips.plan", *self.policy])
        line = [*flags, "-w", "-c", str(self.folder / f"{index}.bc"), "-o", output]
        command = inlay.command(self.subject.program.language, line)
        return process.run(command, "compiling a flip", folder=into).cpu_seconds

    def build(self, flips: list[_Flip]) -> tuple[int, float]:
        """The loaded bytes of the program, and the CPU time of the compiles."""
        program = self.subject.program
        with tempfile.TemporaryDirectory() as scratch:
            for name in commands.object_names(program):
                shutil.copy(self.folder / name, scratch)
            seconds = sum(
                self._compile(index, [f for f in flips if f.index == index], Path(scratch))
                for index in {flip.index for flip in flips}
            )
            link = commands.link_arguments(program, self.subject.configuration)
            process.run(STOCK.command(program.language, link), "linking", folder=Path(scratch))
            return elf.loaded_bytes(Path(scratch, commands.EXECUTABLE)), seconds


def _compare(subject: Subject, options: argparse.Namespace, folder: Path) -> None:
    baseline = _Baseline(subject, options.start, folder)
    start, _ = baseline.build([])
    flips = baseline.flips()
    tried = work_through(flips, lambda f: baseline.build([f]), lambda f: f.site[1], options.jobs)
    gaining = [flip for flip, (size, _) in zip(flips, tried, strict=True) if size < start]
    goal = min(baseline.build(gaining)[0], start, *(size for size, _ in tried))
    seconds = sum(seconds for _, seconds in tried)
    for rounds in _BUDGETS:
        report = subject.tune(folder / "tuned.plan", [f"--rounds={rounds}", f"-j{options.jobs}"])
        if (reached := subject.build(folder / "tuned.plan", folder / "tuned")) <= goal:
            break
    ours = report.cost.cpu_seconds
    share = f"1/{seconds / ours:.1f}" if reached <= goal else "not reached"
    cells = len(flips), start, goal, f"{seconds:.0f}", rounds, reached, f"{ours:.1f}", share
    print_row(subject.program.name, *cells)


def measure(options: argparse.Namespace) -> None:
    titles = "decisions", "start", "flipped", "CPU s", "tune rounds", "tuned", "CPU s", "share"
    print_row(f"from {options.start}", *titles)
    for flags in units.flag_sets(options):
        for subject in subjects(options, flags):
            with tempfile.TemporaryDirectory() as folder:
                _compare(subject, options, Path(folder))
