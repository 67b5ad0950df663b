"""The command line of bench/cargo."""

import argparse
import os
import shutil
import tempfile
from collections.abc import Sequence
from pathlib import Path

from . import elf, layout, packages, process
from .errors import BenchError
from .oracle.units import run_tool

_DRIVERS = layout.ROOT / "bench" / "rust"
_PACKAGES = ("librust-pulldown-cmark-dev", "librust-regex-dev", "librust-serde-json-dev")
_FROM_DEBIAN = (
    "--config=source.crates-io.replace-with='debian'",
    "--config=source.debian.directory='/usr/share/cargo/registry'",
)


def main() -> int:
    parser = argparse.ArgumentParser(
        prog="bench/cargo",
        description="Builds drivers for three of Debian's crates with cargo and with inlay cargo, "
        "checks that both print the same, and shows their loaded bytes.",
    )
    add = parser.add_argument
    add("--level", action="append", choices="zs23", help="opt-level; may be repeated (default: z)")
    add("--inlay", type=Path, default=layout.INLAY, metavar="PATH", help="the inlay command")
    return run_tool(parser, _compare)


def _build(cargo: Sequence[str | Path], level: str, folder: Path) -> Path:
    """Returns the folder of the programs."""
    shutil.copytree(_DRIVERS, folder)
    process.run(
        [*cargo, "build", "--release", "--offline", "--target-dir=target", *_FROM_DEBIAN],
        "building the crates",
        folder=folder,
        environment={**os.environ, "CARGO_PROFILE_RELEASE_OPT_LEVEL": level},
    )
    return folder / "target" / "release"


def _compare(options: argparse.Namespace) -> int:
    packages.require(_PACKAGES, "bench/cargo")
    text = (layout.ROOT / "docs" / "explaining.md").read_bytes()
    print(f"{'crate':<16}{'level':>6}{'stock':>12}{'Inlay':>12}{'ratio':>8}")
    for level in options.level or ["z"]:
        with tempfile.TemporaryDirectory() as scratch:
            stock = _build(["cargo"], level, Path(scratch, "stock"))
            ours = _build([options.inlay.resolve(), "cargo"], level, Path(scratch, "inlay"))
            for name in sorted(source.stem for source in _DRIVERS.glob("src/bin/*.rs")):
                programs = stock / name, ours / name
                if len({process.run([p], name, stdin=text).output for p in programs}) > 1:
                    raise BenchError(f"Inlay's {name} prints something else than stock's")
                old, new = map(elf.loaded_bytes, programs)
                print(f"{name:<16}{level:>6}{old:>12,}{new:>12,}{new / old:>8.3f}", flush=True)
    return 0
