"""The command line of `bench/tune`."""

import argparse

from .. import machine
from ..commands import LTO_FLAGS
from ..oracle import units
from . import edits, flips, optimum, overhead, scale, size

_MEASUREMENTS = {
    "size": size.measure,
    "flips": flips.measure,
    "optimum": optimum.measure,
    "scale": scale.measure,
    "edits": edits.measure,
    "overhead": overhead.measure,
}


def _measure(options: argparse.Namespace) -> int:
    print(f"{machine.cpu_name()}, {options.jobs} jobs\n", flush=True)
    options.inlay = options.inlay.resolve()
    options.flags = options.flags or ["-Oz"]
    _MEASUREMENTS[options.what](options)
    return 0


def main() -> int:
    parser = units.new_parser(
        "bench/tune",
        "size: tunes each program, builds it with the plan, and checks its output. "
        "flips: compares with one round of one flip for each compile. "
        "optimum: compares with trying every combination, on small generated modules. "
        "scale: tunes more and more files of binutils. "
        "edits: how much of their gain the plans of `size` keep in an edited copy of the sources. "
        "overhead: what those plans add to a compile, among the sections of 1,000 files. "
        "Here --flags defaults to -Oz.",
    )
    add = parser.add_argument
    add("what", choices=_MEASUREMENTS)
    add("--time", type=float, default=120, metavar="SECONDS", help="for each tuning")
    add("--rounds", type=int, metavar="N", help="a budget in place of --time")
    add("--lto", choices=LTO_FLAGS, default="none")
    add("--instructions", action="store_true", help="size: count them too")
    add("--start", choices=("stock", "inlay"), default="stock", help="flips: of the baseline")
    add("--modules", type=int, default=45, metavar="N", help="optimum: how many")
    add("--most", type=int, choices=optimum.CALLS, default=14, help="optimum: of decisions")
    add("--seed", type=int, default=1000, metavar="N", help="optimum: that of the first module")
    add("--runs", type=int, default=5, metavar="N", help="overhead: of each compile")
    return units.run_tool(parser, _measure)
