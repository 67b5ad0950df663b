"""The files that the tools compile, and the options that choose them."""

import argparse
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from .. import commands, layout, machine, prepare, training
from ..contender import split_words
from ..errors import BenchError
from ..program import SETS, Program, load_program, load_programs
from ..targets import TARGETS


@dataclass(frozen=True)
class Unit:
    """One source of a program. `arguments` lack the source and the output."""

    program: Program
    source: Path
    arguments: tuple[str, ...]

    def __str__(self) -> str:
        return f"{self.program.name}/{self.source.name}"


def new_parser(name: str, description: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog=name, description=description, allow_abbrev=False)
    add = parser.add_argument
    add("--programs", type=lambda text: text.split(","), default=[], metavar="A,B")
    add("--set", choices=("all", *SETS), default="all")
    add("--flags", action="append", help="as in --flags=-Oz; may be repeated (default: -O2)")
    add("--profile", action="store_true", help="with a profile of the training input")
    add("--target", choices=TARGETS, default="native")
    add("--inlay", type=Path, default=layout.INLAY, metavar="PATH", help="the inlay command")
    add("-j", "--jobs", type=int, default=machine.usable_cores(), metavar="N")
    return parser


def flag_sets(options: argparse.Namespace) -> list[tuple[str, ...]]:
    return [split_words(flags) for flags in options.flags or ["-O2"]]


def title(options: argparse.Namespace, flags: Sequence[str]) -> str:
    target = [] if options.target == "native" else [options.target]
    return " ".join([*target, *flags, *(["profile"] if options.profile else [])])


def list_units(options: argparse.Namespace, flags: tuple[str, ...]) -> list[Unit]:
    target = TARGETS[options.target]
    units = []
    for program in load_programs(options.programs, options.set, target=target):
        prepare.prepare(program)
        profile = _native_profile(program, flags) if options.profile else None
        configuration = commands.Configuration(flags, profile=profile)
        for *shared, _, source, _, _ in commands.compile_arguments(program, configuration):
            units.append(Unit(program, Path(source), tuple(shared)))
    return units


def _native_profile(program: Program, flags: tuple[str, ...]) -> Path:
    native = load_program(program.folder, program.work)
    return training.trained_profile(native, commands.Configuration(flags))


def run_tool(parser: argparse.ArgumentParser, work: Callable[[argparse.Namespace], int]) -> int:
    try:
        return work(parser.parse_args())
    except (BenchError, OSError) as error:
        print(f"{parser.prog}: error: {error}", file=sys.stderr)
        return 1
