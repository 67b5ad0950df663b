"""The bytes of each program with its plan, from a build and a link of the benchmark's own."""

import argparse
import statistics

from .. import elf, execute
from ..oracle import units
from .subject import Subject, budget, print_row, subjects


def _ratios(subject: Subject, options: argparse.Namespace) -> list[float]:
    report = subject.tune(subject.plan, budget(options))
    stock, tuned = subject.stock(), subject.folder / "program"
    stock_bytes = elf.loaded_bytes(stock)
    # What the tuner's own link lacks, such as a firmware's start-up code, is the same in all.
    untuned = stock_bytes + report.untuned - report.stock
    ratios = [untuned / stock_bytes, subject.build(subject.plan, tuned) / stock_bytes]
    if options.instructions:
        name = subject.program.name
        old, new = (execute.check_and_count(subject.program, p, name, True) for p in (stock, tuned))
        ratios.append((new or 0) / (old or 1))
    cost = report.cost
    seconds = f"{cost.wall_seconds:.0f}", f"{cost.cpu_seconds:.0f}"
    print_row(subject.program.name, stock_bytes, report.rounds, *seconds, *ratios)
    return ratios


def measure(options: argparse.Namespace) -> None:
    titles = ["untuned", "tuned", *(["instructions"] if options.instructions else [])]
    print_row(" ".join(budget(options)[:1]), "stock bytes", "rounds", "wall s", "CPU s", *titles)
    for flags in units.flag_sets(options):
        rows = [(s.program, _ratios(s, options)) for s in subjects(options, flags)]
        groups = {
            "all": [ratios for _, ratios in rows],
            "check": [ratios for program, ratios in rows if program.set == "check"],
            "C": [ratios for program, ratios in rows if program.language == "c"],
            "C++": [ratios for program, ratios in rows if program.language == "c++"],
        }
        blank = [""] * 4
        for label, group in groups.items():
            if group:
                print_row(label, *blank, *map(statistics.geometric_mean, zip(*group, strict=True)))
        print_row("worst", *blank, *(max(c) for c in zip(*groups["all"], strict=True)))
