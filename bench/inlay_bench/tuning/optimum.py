"""How often the tuner finds the smallest code that any combination of decisions gives.

A decision is one call as it is written, and its inlined copies share it. The exhaustive search
compiles many renamed copies of a module at once, each under its own combination.
"""

import argparse
import itertools
import re
import tempfile
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from .. import cache, layout, process
from ..contender import STOCK, version
from ..oracle import units
from ..progress import work_through
from . import modules, plans
from .subject import budget, print_row, tune

CALLS = range(6, 15)
_COPIES = 256
# Then a module is nothing but its functions' sections.
_FLAGS = ("-ffunction-sections", "-fno-asynchronous-unwind-tables")

Site = tuple[str, str]


def _bytes_by_copy(inlay: Path, flags: Sequence[str], source: str, plan: str) -> Counter[str]:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "module.c").write_text(modules.PRELUDE + source)
        Path(folder, "plan").write_text(plan)
        line: list[str | Path] = [inlay, "cc", *flags, "--inlay-plan=plan", "-c", "module.c"]
        process.run(line, "compiling a module", folder=Path(folder))
        listing = process.run(["llvm-readelf-22", "-SW", Path(folder, "module.o")], "measuring")
    sizes: Counter[str] = Counter()
    section = rf"\.text\.f\d+{modules.SUFFIX}(\d*)\S* +PROGBITS +\w+ \w+ (\w+) .* (\d+)$"
    for copy, size, alignment in re.findall(section, listing.output, re.MULTILINE):
        sizes[copy] += int(size, 16) + -int(size, 16) % int(alignment)
    return sizes


def _decisions(sites: Sequence[Site], choices: Sequence[str]) -> plans.Decisions:
    callers = sorted({caller for caller, _ in sites})
    decisions = {}
    for (caller, call), choice in zip(sites, choices, strict=True):
        decisions[caller, call] = choice
        for host in callers:
            # A call that a later pass has made anew has no number.
            decisions[host, call.partition("#")[0] + "#0"] = "never"
            if choice == "never" and host != caller:
                decisions[host, f"{caller} > {call}"] = choice
    return decisions


def _exhaust(inlay: Path, flags: Sequence[str], source: str, sites: Sequence[Site]) -> int:
    combinations = list(itertools.product(("never", "always"), repeat=len(sites)))
    sizes = []
    for first in range(0, len(combinations), _COPIES):
        copies, decisions = [], {}
        for copy, choices in enumerate(combinations[first : first + _COPIES]):
            renamed = modules.SUFFIX, f"{modules.SUFFIX}{copy}"
            copies.append(source.replace(*renamed))
            for (caller, call), choice in _decisions(sites, choices).items():
                decisions[caller.replace(*renamed), call.replace(*renamed)] = choice
        plan = plans.HEADER + plans.Section("module.c", "file: module.c\n", decisions).text()
        sizes.append(min(_bytes_by_copy(inlay, flags, "".join(copies), plan).values()))
    return min(sizes)


def _calls(seed: int) -> int:
    return CALLS[seed % len(CALLS)]


def _compare(seed: int, flags: Sequence[str], options: argparse.Namespace) -> tuple[int, ...]:
    source = modules.module(seed, _calls(seed))
    with tempfile.TemporaryDirectory() as folder:
        path, plan = Path(folder, "module.c"), Path(folder, "plan")
        path.write_text(modules.PRELUDE + source)
        tune(options.inlay, plan, [path, "--rounds=0", "--all", "--", *flags])
        listed = [site for s in plans.sections_of(plan.read_text()) for site in s.decisions]
        sites = [site for site in listed if re.fullmatch(r"\w+#\d+/\d+", site[1])]
        tune(options.inlay, plan, [path, budget(options)[0], "-j1", "--", *flags])
        tuned = _bytes_by_copy(options.inlay, flags, source, plan.read_text())[""]
    # No policy has a say in it, so it holds for every version of Inlay.
    record = layout.WORK / "optima" / cache.key(source, flags, sorted(sites), version(STOCK))
    if not record.is_file():
        cache.write(record, str(_exhaust(options.inlay, flags, source, sites)).encode())
    untuned = _bytes_by_copy(options.inlay, flags, source, plans.HEADER)[""]
    return len(sites), untuned, tuned, int(record.read_text())


def _measure_at(flags: Sequence[str], options: argparse.Namespace) -> None:
    small = (seed for seed in itertools.count(options.seed) if _calls(seed) <= options.most)
    seeds = list(itertools.islice(small, options.modules))
    rows = work_through(
        seeds, lambda seed: _compare(seed, flags, options), "module {}".format, options.jobs
    )
    print_row(flags[0], "decisions", "untuned", "tuned", "optimum")
    for seed, row in zip(seeds, rows, strict=True):
        print_row(f"module {seed}", *row)
    print_row(
        "at the optimum", f"of {len(rows)}", *(sum(r[i] <= r[3] for r in rows) for i in (1, 2))
    )


def measure(options: argparse.Namespace) -> None:
    for flags in units.flag_sets(options):
        _measure_at([*flags, *_FLAGS], options)
