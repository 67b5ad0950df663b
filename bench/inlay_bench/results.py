"""What was measured, and the statistics drawn from it."""

import statistics
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from .build import Cost
from .contender import STOCK
from .program import Program


@dataclass(frozen=True)
class Result:
    """One contender's figures for one program. What was not asked for is None or empty."""

    executable: Path
    sha256: str
    cached: bool
    loaded_bytes: int
    steps: tuple[Cost, ...]
    instructions: int | None = None
    wall_seconds: tuple[float, ...] = ()


@dataclass(frozen=True)
class Row:
    """A program at one set of flags, with a result for each contender's name."""

    program: Program
    flags: tuple[str, ...]
    results: Mapping[str, Result]


@dataclass(frozen=True)
class Metric:
    """A figure for which less is better. `measure` is the word that asks for it."""

    name: str
    measure: str
    read: Callable[[Result], float]


@dataclass(frozen=True)
class Summary:
    """A contender's ratios to stock. A group without programs has no mean."""

    means: Mapping[str, float]
    worst_program: str
    worst_ratio: float


BYTES = Metric("loaded_bytes", "bytes", lambda r: r.loaded_bytes)
INSTRUCTIONS = Metric("instructions", "instructions", lambda r: r.instructions or 0)
WALL_TIME = Metric("median_wall_seconds", "time", lambda r: statistics.median(r.wall_seconds))
COMPILE_CPU = Metric(
    "compile_cpu_seconds", "compile", lambda r: sum(s.cpu_seconds for s in r.steps)
)
COMPILE_PEAK = Metric("compile_peak_bytes", "compile", lambda r: max(s.peak_bytes for s in r.steps))
METRICS = (BYTES, INSTRUCTIONS, WALL_TIME, COMPILE_CPU, COMPILE_PEAK)
MEASURES = tuple(dict.fromkeys(metric.measure for metric in METRICS))

GROUPS: Mapping[str, Callable[[Program], bool]] = {
    "all": lambda program: True,
    "check": lambda program: program.set == "check",
    "C": lambda program: program.language == "c",
    "C++": lambda program: program.language == "c++",
}


def spread(samples: Sequence[float]) -> float:
    """Half the interquartile range, as a share of the median."""
    low, median, high = statistics.quantiles(samples, n=4, method="inclusive")
    return (high - low) / 2 / median


def ratio(row: Row, contender: str, metric: Metric) -> float:
    return metric.read(row.results[contender]) / metric.read(row.results[STOCK.name])


def summarize(rows: Sequence[Row], contender: str, metric: Metric) -> Summary:
    means = {
        group: statistics.geometric_mean(ratios)
        for group, includes in GROUPS.items()
        if (ratios := [ratio(row, contender, metric) for row in rows if includes(row.program)])
    }
    worst = max(rows, key=lambda row: ratio(row, contender, metric))
    return Summary(means, worst.program.name, ratio(worst, contender, metric))
