"""The command line of `bench/explain`."""

import argparse
from pathlib import Path

from .. import machine
from ..oracle import units
from . import overhead, scale


def _measure(options: argparse.Namespace) -> int:
    print(f"{machine.cpu_name()}, {machine.usable_cores()} cores\n", flush=True)
    options.inlay = options.inlay.resolve()
    return overhead.measure(options) if options.what == "compile" else scale.measure(options)


def main() -> int:
    parser = units.new_parser(
        "bench/explain",
        "compile: times --inlay-record and `inlay explain` against the plain compile of each file "
        "of the benchmark, and checks that recording leaves each object the same. "
        "report: times `inlay report` and opt-viewer on one large generated project.",
    )
    add = parser.add_argument
    add("what", choices=("compile", "report"))
    add("--runs", type=int, default=3, metavar="N", help="the fastest counts")
    add("--sites", type=int, default=500_000, metavar="N", help="of the generated project")
    add("--keep", type=Path, metavar="DIR", help="build that project here, or use the one there")
    add("--no-opt-viewer", action="store_true", help="which takes minutes")
    return units.run_tool(parser, _measure)
