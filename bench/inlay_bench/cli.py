"""The command line of `bench/run`."""

import argparse
import json
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from . import cache, compile_database, document, layout, machine, table
from .commands import LTO_FLAGS
from .contender import inlay_contender, parse_contender, split_words
from .errors import BenchError
from .experiment import Experiment, carry_out
from .program import SETS, Program, load_programs
from .results import MEASURES
from .targets import RUNNABLE, TARGETS

_INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    options = _parser().parse_args(argv)
    try:
        programs = load_programs(
            options.programs, options.set, options.work, TARGETS[options.target]
        )
        if options.compile_commands:
            _write_json(options.compile_commands, compile_database.driver_entries(programs))
        else:
            _compare(_experiment(options, programs), options.json or options.work / "results.json")
    except (BenchError, OSError) as error:
        print(f"bench/run: error: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return _INTERRUPTED
    return 0


def _compare(experiment: Experiment, json_file: Path) -> None:
    # First, so that a compiler that does not run is reported before the long work.
    setup = document.describe_setup(experiment)
    rows = carry_out(experiment)
    report = setup | document.describe_results(experiment, rows)
    if json_file == Path("-"):
        print(table.render(experiment, rows), file=sys.stderr)
        print(json.dumps(report, indent=2))
        return
    print(table.render(experiment, rows))
    _write_json(json_file, report)
    here = Path.cwd()
    shown = json_file.relative_to(here) if json_file.is_relative_to(here) else json_file
    print(f"Every figure is in {shown}.")


def _experiment(options: argparse.Namespace, programs: Sequence[Program]) -> Experiment:
    if options.profile and TARGETS[options.target].firmware:
        raise BenchError(f"a profile cannot be trained on {options.target}")
    inlay = inlay_contender(options.inlay, split_words(" ".join(options.inlay_flags)))
    experiment = Experiment(
        programs=_runnable(programs, named=bool(options.programs)),
        flag_sets=list(dict.fromkeys(split_words(flags) for flags in options.flags or ["-O2"])),
        lto=options.lto,
        profile=options.profile,
        rivals=[inlay, *(parse_contender(text) for text in options.also)],
        measures=_chosen_measures(options),
        runs=options.runs,
        jobs=options.jobs,
        fresh=options.fresh,
    )
    names = [contender.name for contender in experiment.contenders]
    for name in names:
        if names.count(name) > 1:
            raise BenchError(f"two contenders are called '{name}'")
    # gcc would ignore the file and say nothing.
    if options.profile and any(rival.is_gcc for rival in experiment.rivals):
        raise BenchError("gcc cannot read the profile, which is clang's")
    return experiment


def _runnable(programs: Sequence[Program], named: bool) -> list[Program]:
    """Skips the programs that their target leaves out, unless the user named them."""
    for program in programs:
        if program.left_out:
            message = f"{program.name} is left out on {program.target.name}: {program.left_out}"
            if named:
                raise BenchError(message)
            print(message, file=sys.stderr)
    return [program for program in programs if not program.left_out]


def _chosen_measures(options: argparse.Namespace) -> Sequence[str]:
    if not TARGETS[options.target].firmware:
        return options.measure or MEASURES
    if "time" in (options.measure or ()):
        raise BenchError(f"wall time on {options.target} would only measure the emulator")
    return options.measure or [measure for measure in MEASURES if measure != "time"]


def _write_json(path: Path, value: object) -> None:
    text = json.dumps(value, indent=2) + "\n"
    if path.exists() and not path.is_file():
        path.write_text(text)  # A device or a pipe must not be replaced.
    else:
        cache.write(path.resolve(), text.encode())


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="bench/run",
        description="Builds real programs with stock clang and with Inlay, and compares them.",
        epilog="Compilers run in temporary folders, so give files in flags as absolute paths.",
        allow_abbrev=False,
    )

    add = parser.add_argument_group("what to build").add_argument
    add("--programs", type=_comma_list, default=[], metavar="A,B", help="default: all of them")
    add("--set", choices=("all", *SETS), default="all", help="check programs are not for fitting")
    add("--flags", action="append", help="as in --flags=-Oz; repeat for more tables (default: -O2)")
    add("--target", choices=RUNNABLE, default="native", help="thumbv7m is firmware under qemu")
    add("--lto", choices=LTO_FLAGS, default="none", help="default: none")
    add("--profile", action="store_true", help="build with a profile of the training input")

    add = parser.add_argument_group("contenders").add_argument
    add("--inlay", type=Path, default=layout.INLAY, metavar="PATH", help="the inlay command")
    add("--inlay-flags", action="append", default=[], metavar="FLAGS", help="for Inlay alone")
    add(
        "--also",
        action="append",
        default=[],
        metavar="NAME=COMMAND",
        help="another C compiler with its options, or just options to add to stock",
    )

    add = parser.add_argument_group("how to measure").add_argument
    add(
        "--measure",
        type=_measures,
        metavar="A,B",
        help=f"default: {','.join(MEASURES)}; firmware has no time",
    )
    add("--runs", type=_at_least(2), default=15, metavar="N", help="timed runs (default: 15)")
    add(
        "-j",
        "--jobs",
        type=_at_least(1),
        default=machine.usable_cores(),
        metavar="N",
        help="builds at a time (default: one per core)",
    )
    add("--fresh", action="store_true", help="rebuild stock too, taking turns file by file")

    add = parser.add_argument_group("files").add_argument
    add("--work", type=Path, default=layout.WORK, metavar="DIR", help="default: build/bench")
    add("--json", type=Path, metavar="FILE", help="- for stdout (default: results.json in --work)")
    add(
        "--compile-commands",
        type=Path,
        metavar="FILE",
        help="only write a compilation database of the drivers",
    )
    return parser


def _comma_list(text: str) -> list[str]:
    return text.split(",")


def _measures(text: str) -> list[str]:
    words = _comma_list(text)
    for word in words:
        if word not in MEASURES:
            raise argparse.ArgumentTypeError(f"'{word}' is none of {', '.join(MEASURES)}")
    return words


def _at_least(minimum: int) -> Callable[[str], int]:
    def count(text: str) -> int:
        if int(text) < minimum:
            raise argparse.ArgumentTypeError(f"must be at least {minimum}")
        return int(text)

    return count
