"""`bench/fit`: rewrites the fitted tables under src/cost."""

import argparse
import functools
import re
from dataclasses import replace

from .. import cache, layout, machine
from ..oracle import units
from ..progress import work_through
from . import prices, probes, sharing

_SOURCE = layout.ROOT / "src"
_BUILD = layout.INLAY.parents[1]
_PRICES = _SOURCE / "cost" / "BytePrices.def"
# In the order of `Family`.
_COLUMNS = ("native", "aarch64", "thumbv7m", "riscv32", "wasm32")
_PRICES_HEAD = """\
// What each part costs, in hundredths of a byte. Written by `bench/fit prices`.
//
// PRICE(part, x86-64, aarch64, thumbv7m, riscv32, wasm32)

"""
_ODDS = _SOURCE / "cost" / "SharingOdds.def"
_ODDS_HEAD = """\
// What each sign adds to the odds that no other file needs an inline function,
// in hundredths of a doubling. Written by `bench/fit sharing`.

"""


def _units(target: str, subset: str) -> list[units.Unit]:
    chosen = argparse.Namespace(target=target, programs=[], set=subset, profile=False)
    found = units.list_units(chosen, ("-Oz",))
    if target == "wasm32":
        return found
    # Firmware is mostly built without exceptions, and they need prices there too.
    return [
        replace(unit, arguments=(*unit.arguments, "-fexceptions"))
        if unit.program.language == "c++" and index % 3 == 0
        else unit
        for index, unit in enumerate(found)
    ]


def _samples(target: str, subset: str, jobs: int) -> list[probes.Sample]:
    work = functools.partial(probes.probe, build=_BUILD)
    return [s for found in work_through(_units(target, subset), work, str, jobs) for s in found]


def _fit_prices(options: argparse.Namespace) -> None:
    names = re.findall(r"^PART\((\w+)", (_SOURCE / "analysis" / "Parts.def").read_text(), re.M)
    old = dict(re.findall(r"^PRICE\((\w+), (.*)\)", _PRICES.read_text(), re.M))
    table = {name: old.get(name, "0, " * 4 + "0").split(", ") for name in names}
    for target in options.target or _COLUMNS:
        samples = _samples(target, "fit", options.jobs)
        fitted = prices.fit_prices(names, samples)
        print(f"{target}, fit programs: {prices.describe_errors(fitted, samples)}", flush=True)
        if options.check:
            unseen = _samples(target, "check", options.jobs)
            print(f"{target}, check programs: {prices.describe_errors(fitted, unseen)}")
        for name, price in fitted.items():
            table[name][_COLUMNS.index(target)] = str(round(price * 100))
    rows = "".join(f"PRICE({name}, {', '.join(row)})\n" for name, row in table.items())
    cache.write(_PRICES, (_PRICES_HEAD + rows).encode())


def _examples(subset: str, jobs: int) -> list[sharing.Example]:
    found = [unit for unit in _units("native", subset) if unit.program.language == "c++"]
    work = functools.partial(sharing.list_copies, plugin=f"{_BUILD}/lib/inlay-probe.so")
    programs: dict[str, list[sharing.Copy]] = {}
    for unit, copies in zip(found, work_through(found, work, str, jobs), strict=True):
        programs.setdefault(unit.program.name, []).extend(copies)
    return [example for copies in programs.values() for example in sharing.label(copies)]


def _fit_sharing(options: argparse.Namespace) -> None:
    examples = _examples("fit", options.jobs)
    odds = sharing.fit_odds(examples)
    print(f"fit programs:\n{sharing.describe_calibration(odds, examples)}", flush=True)
    if options.check:
        unseen = _examples("check", options.jobs)
        print(f"check programs:\n{sharing.describe_calibration(odds, unseen)}")
    rows = "".join(f"ODDS({name}, {round(weight * 100)})\n" for name, weight in odds.items())
    cache.write(_ODDS, (_ODDS_HEAD + rows).encode())


def _fit(options: argparse.Namespace) -> int:
    (_fit_prices if options.table == "prices" else _fit_sharing)(options)
    return 0


def main() -> int:
    parser = argparse.ArgumentParser(
        prog="bench/fit",
        description="Fits the size policy's constants on the programs that are not checks, and "
        "writes them into src/cost. Build Inlay before, and again afterwards.",
        allow_abbrev=False,
    )
    add = parser.add_argument
    add("table", choices=("prices", "sharing"), help="bytes for each part, or odds of deletion")
    add("--target", choices=_COLUMNS, action="append", help="refit only these prices")
    add("--check", action="store_true", help="also show the errors on the check programs")
    add("-j", "--jobs", type=int, default=machine.usable_cores(), metavar="N")
    return units.run_tool(parser, _fit)
