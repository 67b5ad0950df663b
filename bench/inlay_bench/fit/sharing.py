"""Finds how each sign changes the odds that no other file needs an inline function."""

import json
import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy
from scipy.optimize import minimize
from scipy.special import expit

from .. import process
from ..contender import STOCK
from ..oracle.units import Unit

# Holds the weights of signs that tell little near zero.
_CAUTION = 0.002


@dataclass(frozen=True)
class Copy:
    """One file's copy of an inline function. A user that is in that file alone is ""."""

    name: str
    signs: Mapping[str, int]
    users: frozenset[str]


@dataclass(frozen=True)
class Example:
    signs: Mapping[str, int]
    vanishes: bool
    # Each function counts once however many files have it, and each program equally.
    weight: float


def list_copies(unit: Unit, plugin: str) -> list[Copy]:
    flags = [f"-fpass-plugin={plugin}", "-mllvm", "-probe-sharing", "-w", "-emit-llvm", "-c"]
    arguments = [*unit.arguments, *flags, str(unit.source), "-o", "/dev/null"]
    printed = process.run(STOCK.command(unit.program.language, arguments), str(unit)).output
    rows = map(json.loads, printed.splitlines())
    return [Copy(row["name"], row["signs"], frozenset(row["users"])) for row in rows]


def label(copies: Sequence[Copy]) -> list[Example]:
    """For the copies in all files of one program."""
    by_name = defaultdict(list)
    for copy in copies:
        by_name[copy.name].append(copy)
    return [
        Example(
            copy.signs,
            all(other is copy or other.users <= copy.users - {""} for other in same),
            1 / len(same) / len(by_name),
        )
        for same in by_name.values()
        for copy in same
    ]


def fit_odds(examples: Sequence[Example]) -> dict[str, float]:
    """Logistic regression. The weights are in doublings of the odds."""
    names = list(examples[0].signs)
    signs = numpy.array([[example.signs[name] for name in names] for example in examples])
    truth = numpy.array([1 if example.vanishes else -1 for example in examples])
    shares = numpy.array([example.weight for example in examples])

    def loss(weights: Sequence[float]) -> float:
        surprise = numpy.logaddexp(0, -truth * (signs @ weights))
        return float(surprise @ shares / shares.sum() + _CAUTION * numpy.dot(weights, weights))

    best = minimize(loss, numpy.zeros(len(names))).x
    return {name: float(weight) / math.log(2) for name, weight in zip(names, best, strict=True)}


def describe_calibration(odds: Mapping[str, float], examples: Sequence[Example]) -> str:
    def chance(example: Example) -> float:
        return float(expit(sum(odds[s] * n for s, n in example.signs.items()) * math.log(2)))

    lines = []
    for low, high in ((0, 0.5), (0.5, 0.7), (0.7, 0.85), (0.85, 0.95), (0.95, 1)):
        if some := [example for example in examples if low < chance(example) <= high]:
            vanished = sum(e.weight for e in some if e.vanishes) / sum(e.weight for e in some)
            lines.append(f"  said {low:.0%} to {high:.0%}: {vanished:.0%} of {len(some):,} vanish")
    return "\n".join(lines)
