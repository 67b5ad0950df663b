"""The command line of bench/shapes."""

import argparse
import os
import random
import statistics
import tempfile
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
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
        with tempfile.TemporaryDirectory() as scratch:
            costs = _measure(shape, compilers, split_words(options.flags), Path(scratch))
        for compiler, (small, large) in zip(compilers, costs, strict=True):
            print(
                f"{name:<10} {compiler.name:<8} "
                f"{small.cpu_seconds:6.2f}s {large.cpu_seconds:8.2f}s "
                f"{large.cpu_seconds / small.cpu_seconds:6.1f} {large.peak_bytes >> 20:5}MiB",
                flush=True,
            )
    return 0


def _measure(
    shape: Shape, compilers: Sequence[Contender], flags: Sequence[str], folder: Path
) -> list[tuple[process.Finished, process.Finished]]:
    """All compiles share one core, the small ones over and over, so a busy host slows all alike."""
    sizes = shape.usual, _SCALE * shape.usual
    for n in sizes:
        (folder / str(n)).write_text(shape.source(n))
    pinned = ["taskset", "--cpu-list", str(random.choice(list(os.sched_getaffinity(0))))]

    def compile_once(who: Contender, n: int) -> process.Finished:
        arguments = [*flags, *shape.flags, "-c", "-x", shape.language, str(n)]
        command = who.command(shape.language, [*arguments, "-o", f"{who.name}{n}.o"])
        return process.run([*pinned, *command], f"{who.name} failed on size {n}", folder=folder)

    def output_of(*inputs: str) -> str:
        link = STOCK.command(shape.language, [*inputs, "-fuse-ld=lld", "-o", "program"])
        process.run(link, "linking a shape", folder=folder)
        return process.run([folder / "program"], "a shape failed to run").output

    with ThreadPoolExecutor(len(compilers)) as pool:
        large = [pool.submit(compile_once, who, sizes[1]) for who in compilers]
        turns: list[list[process.Finished]] = []
        while not turns or not all(each.done() for each in large):
            turns.append([compile_once(who, sizes[0]) for who in compilers])
    for n in sizes:
        expected = output_of("-O0", "-x", shape.language, str(n))
        for who in compilers:
            if output_of(f"{who.name}{n}.o") != expected:
                raise BenchError(f"at size {n}, {who.name}'s code prints other than that of -O0")
    return [
        (
            replace(small[0], cpu_seconds=statistics.fmean(c.cpu_seconds for c in small)),
            one.result(),
        )
        for small, one in zip(zip(*turns, strict=True), large, strict=True)
    ]
