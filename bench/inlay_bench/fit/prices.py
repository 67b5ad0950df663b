"""Finds the price of each part that best explains the measured bytes."""

import math
import statistics
from collections.abc import Mapping, Sequence

import numpy
from scipy.optimize import nnls

from .probes import CODE, UNWIND, Kind, Sample

# A part that the programs hardly have stays near the length of a usual instruction.
_USUAL_BYTES = 3.0
_USUAL_WEIGHT = 0.5
_ROUNDS = 8


def fit_prices(names: Sequence[str], samples: Sequence[Sample]) -> dict[str, float]:
    unwind = [name for name in names if name.startswith("Unwind")]
    code = [name for name in names if name not in unwind]
    prices = {
        **_solve(code, samples, [sample.sizes[CODE] for sample in samples]),
        **_solve(unwind, samples, [sample.sizes[UNWIND] for sample in samples]),
    }
    # The programs have too little assembly to tell, so a statement is like any instruction.
    return prices | {"AsmStatement": prices["Arithmetic"]}


def _solve(names: Sequence[str], samples: Sequence[Sample], sizes: list[int]) -> dict[str, float]:
    """Least squares with no price below zero. Outliers count less in each round."""
    counts = numpy.array([[sample.parts.get(name, 0) for name in names] for sample in samples])
    measured = numpy.array(sizes, dtype=float)
    # The errors of single parts add up like a random walk.
    noise = numpy.array([math.sqrt(4 + sample.extent) for sample in samples])
    usual = numpy.eye(len(names)) * _USUAL_WEIGHT
    weights = 1 / noise
    for _ in range(_ROUNDS):
        prices, _ = nnls(
            numpy.vstack([counts * weights[:, None], usual]),
            numpy.concatenate([measured * weights, usual.diagonal() * _USUAL_BYTES]),
        )
        misfit = numpy.abs(counts @ prices - measured) / noise
        weights = 1 / noise / numpy.sqrt(numpy.maximum(misfit / 2, 1))
    return dict(zip(names, map(float, prices), strict=True))


def describe_errors(prices: Mapping[str, float], samples: Sequence[Sample]) -> str:
    def error(sample: Sample) -> float:
        estimate = sum(prices[name] * count for name, count in sample.parts.items())
        return abs(estimate - sum(sample.sizes.values()))

    errors = {kind: [error(sample) for sample in samples if sample.kind is kind] for kind in Kind}
    return "median error in bytes " + ", ".join(
        f"{statistics.median(found):.1f} for {len(found):,} {kind.value}"
        for kind, found in errors.items()
    )
