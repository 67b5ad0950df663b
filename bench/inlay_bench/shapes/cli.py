"""The command line of bench/shapes."""

import argparse
import itertools
import tempfile
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from .. import layout, process
from ..contender import STOCK, Contender, inlay_contender, split_words
from ..errors import BenchError
from ..oracle.units import run_tool
from .sources import SHAPES, Shape

_SCALE = 10


def main() -> int:
    parser = argparse.ArgumentParser(
        prog="bench/shapes",
        description=f"Compiles each shape at its usual size and at {_SCALE} times that, checks its "
        "output against -O0, and shows the CPU time and the peak memory.",
    )
    add = parser.add_argument
    add("shapes", nargs="*", metavar="SHAPE", help=f"of {', '.join(SHAPES)} (default: all)")
    add("--flags", default="-O2", help="as in --flags=-Oz (default: -O2)")
    add("--inlay", type=Path, default=layout.INLAY, metavar="PATH", help="the inlay command")
    add("--inlay-flags", default="", metavar="FLAGS", help="for Inlay alone")
    add("--runs", type=int, default=1, metavar="N", help="in turns; the fastest counts")
    add("--no-stock", action="store_true", help="stock takes minutes, and 4 GiB on ring")
    return run_tool(parser, _compare)


def _compare(options: argparse.Namespace) -> int:
    if unknown := set(options.shapes) - set(SHAPES):
        raise BenchError(f"no shape is called {min(unknown)}; choose from {', '.join(SHAPES)}")
    inlay = inlay_contender(options.inlay, split_words(options.inlay_flags))
    print(
        f"{'shape':<10} {'compiler':<8} {'usual':>7} {f'{_SCALE} times':>9} {'ratio':>6}     peak"
    )
    for name in options.shapes or SHAPES:
        shape = SHAPES[name]
        compilers = [inlay] if options.no_stock else [STOCK, inlay]
        sizes = shape.usual, _SCALE * shape.usual
        costs = defaultdict(list)
        for _, n, compiler in itertools.product(range(max(options.runs, 1)), sizes, compilers):
            costs[compiler, n].append(
                _compile(name, shape, n, compiler, split_words(options.flags))
            )
        for compiler in compilers:
            small, large = (min(costs[compiler, n], key=lambda c: c.cpu_seconds) for n in sizes)
            print(
                f"{name:<10} {compiler.name:<8} "
                f"{small.cpu_seconds:6.2f}s {large.cpu_seconds:8.2f}s "
                f"{large.cpu_seconds / small.cpu_seconds:6.1f} {large.peak_bytes >> 20:5}MiB",
                flush=True,
            )
    return 0


def _compile(
    name: str, shape: Shape, n: int, compiler: Contender, flags: Sequence[str]
) -> process.Finished:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        (folder / "source").write_text(shape.source(n))

        def run(who: Contender, *arguments: str) -> process.Finished:
            command = who.command(shape.language, arguments)
            return process.run(command, f"{who.name} failed on {name} {n}", folder=folder)

        def output_of(*inputs: str) -> str:
            run(STOCK, *inputs, "-fuse-ld=lld", "-o", "program")
            return process.run([folder / "program"], f"{name} {n} failed to run").output

        source = ("-x", shape.language, "source")
        cost = run(compiler, *flags, *shape.flags, "-c", *source, "-o", "code.o")
        if output_of("code.o") != output_of("-O0", *source):
            raise BenchError(f"{compiler.name}'s {name} {n} prints something else than at -O0")
        return cost
