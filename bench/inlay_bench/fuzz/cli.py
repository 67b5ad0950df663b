"""The command line of bench/fuzz."""

import argparse
import shutil
import tempfile
from collections import Counter
from pathlib import Path

from .. import layout, machine, packages, prepare
from ..contender import inlay_contender, split_words
from ..oracle.units import run_tool
from ..progress import work_through
from .trial import GENERATORS, PACKAGES, TARGETS, Ending, Trial, tools_of


def main() -> int:
    return run_tool(_parser(), _fuzz)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="bench/fuzz",
        description="Builds random programs with Inlay, each with random flags, and compares their "
        "output with that at -O0. A seed fixes both. Exits with 1 if any program fails.",
    )
    add = parser.add_argument
    add("--count", type=int, default=100, metavar="N", help="programs (default: 100)")
    add("--seed", type=int, default=1, metavar="N", help="the first seed (default: 1)")
    add("--generator", choices=GENERATORS, default=GENERATORS[0], help="default: calls")
    add("--target", choices=[t.name for t in TARGETS], default="native", help="default: native")
    add("--inlay", type=Path, default=layout.INLAY, metavar="PATH", help="the inlay command")
    add("--inlay-flags", default="", metavar="FLAGS", help="added to the random ones")
    add(
        "-j",
        "--jobs",
        type=int,
        default=machine.usable_cores(),
        metavar="N",
        help="default: one per core",
    )
    add(
        "--keep",
        type=Path,
        default=layout.WORK / "fuzz",
        metavar="DIR",
        help="for programs that fail (default: build/bench/fuzz)",
    )
    return parser


def _fuzz(arguments: argparse.Namespace) -> int:
    inlay = inlay_contender(arguments.inlay, split_words(arguments.inlay_flags))
    target = next(target for target in TARGETS if target.name == arguments.target)
    for name in (arguments.generator, target.name):
        packages.require(PACKAGES.get(name, ()), name)
    prepare.prepare_target(target, layout.WORK)
    tools = tools_of(inlay)

    def attempt(seed: int) -> Ending:
        with tempfile.TemporaryDirectory() as folder:
            outcome = Trial(seed, arguments.generator, target, tools, Path(folder)).carry_out(inlay)
            if outcome.details:
                kept = arguments.keep / f"{arguments.generator}-{target.name}-{seed}"
                shutil.copytree(folder, kept, dirs_exist_ok=True)
                ending = outcome.ending.value
                print(f"seed {seed} {ending}, kept in {kept}: {outcome.details}", flush=True)
        return outcome.ending

    seeds = range(arguments.seed, arguments.seed + arguments.count)
    endings = Counter(work_through(seeds, attempt, lambda seed: f"seed {seed}", arguments.jobs))
    print("; ".join(f"{endings[ending]} {ending.value}" for ending in Ending if endings[ending]))
    return 1 if endings[Ending.FAILED] else 0
