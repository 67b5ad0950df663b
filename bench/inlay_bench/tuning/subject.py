"""A program of the benchmark, as something to tune."""

import argparse
import json
import re
import shutil
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from .. import build, cache, commands, elf, execute, prepare, process, training
from ..commands import Configuration
from ..contender import STOCK, inlay_contender
from ..errors import BenchError
from ..oracle import units
from ..program import Program, load_programs
from ..targets import TARGETS


@dataclass(frozen=True)
class Tuned:
    """The sizes are those that `inlay tune` reports. The last is None if it had no time."""

    stock: int
    untuned: int
    tuned: int | None
    rounds: int
    cost: process.Finished


def budget(options: argparse.Namespace) -> list[str]:
    limit = f"--time={options.time:g}" if options.rounds is None else f"--rounds={options.rounds}"
    return [limit, f"-j{options.jobs}"]


def write_database(folder: Path, lines: Sequence[Sequence[str]]) -> None:
    """Each line ends in `-c SOURCE -o OBJECT`."""
    entries = [{"directory": str(folder), "file": line[-3], "arguments": line} for line in lines]
    (folder / "compile_commands.json").write_text(json.dumps(entries))


def tune(inlay: Path, plan: Path, arguments: Sequence[str | Path]) -> Tuned:
    """Starts afresh."""
    plan.unlink(missing_ok=True)
    with tempfile.TemporaryDirectory() as work:
        done = process.run([inlay, "tune", "-o", plan, "--work", work, *arguments], "tuning")
    sizes = re.findall(r"^\S.*?  +([\d,]+)  [\d.]+$", done.output, re.MULTILINE)
    stock, untuned, *tuned = (int(size.replace(",", "")) for size in sizes)
    rounds = re.findall(r"after ([\d,]+) round", done.output)[0].replace(",", "")
    return Tuned(stock, untuned, tuned[0] if tuned else None, int(rounds), done)


@dataclass(frozen=True)
class Subject:
    program: Program
    configuration: Configuration
    inlay: Path

    @property
    def folder(self) -> Path:
        key = cache.key(self.program.target.name, repr(self.configuration))
        return self.program.work / "plans" / f"{self.program.name}-{key}"

    @property
    def plan(self) -> Path:
        return self.folder / "inlay.plan"

    def require_plan(self) -> Path:
        if not self.plan.is_file():
            raise BenchError(f"{self.program.name} has no plan yet; run `bench/tune size` first")
        return self.plan

    def stock(self) -> Path:
        key = build.stock_key(self.program, self.configuration)
        while not (built := build.recall_stock(self.program, key)):
            with tempfile.TemporaryDirectory() as scratch:
                fresh = build.build(self.program, self.configuration, [STOCK], Path(scratch))
                build.remember_stock(self.program, key, fresh[0])
        return built.executable

    def tune(self, plan: Path, arguments: Sequence[str]) -> Tuned:
        self.folder.mkdir(parents=True, exist_ok=True)
        lines = commands.compile_arguments(self.program, self.configuration)
        write_database(self.folder, [STOCK.command(self.program.language, x) for x in lines])
        return tune(self.inlay, plan, ["-p", self.folder, "--binary", self.stock(), *arguments])

    def build(self, plan: Path | None, into: Path) -> int:
        """Builds with Inlay, checks the program's output, and returns its loaded bytes."""
        contender = inlay_contender(self.inlay, [f"--inlay-plan={plan}"] if plan else [])
        with tempfile.TemporaryDirectory() as scratch:
            built = build.build(self.program, self.configuration, [contender], Path(scratch))
            shutil.move(built[0].executable, into)
        execute.check_and_count(self.program, into, f"{self.program.name} with a plan", count=False)
        return elf.loaded_bytes(into)


def subjects(options: argparse.Namespace, flags: tuple[str, ...]) -> Iterator[Subject]:
    print(units.title(options, [*flags, *commands.LTO_FLAGS[options.lto]]), flush=True)
    for program in load_programs(options.programs, options.set, target=TARGETS[options.target]):
        if program.left_out:
            continue
        prepare.prepare(program)
        plain = Configuration(flags, options.lto)
        profile = training.trained_profile(program, plain) if options.profile else None
        yield Subject(program, Configuration(flags, options.lto, profile), options.inlay)


def print_row(label: str, *cells: str | int | float) -> None:
    shown = (
        f"{c:.3f}" if isinstance(c, float) else f"{c:,}" if isinstance(c, int) else c for c in cells
    )
    print(f"{label:<14}" + "".join(f"{cell:>13}" for cell in shown), flush=True)
