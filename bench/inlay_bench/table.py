"""The results as text: one table for each set of flags and each rival of stock."""

import shlex
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from . import results
from .contender import STOCK
from .experiment import Experiment
from .results import Metric, Result, Row

_LABEL_WIDTH = 13
_GAP = "  "


@dataclass(frozen=True)
class _Column:
    """Stock's figure, then the rival's ratio to it."""

    title: str
    figure_width: int
    show: Callable[[float], str]
    has_spread: bool = False

    def cell(self, figure: str, ratio: str, spreads: Sequence[str] = ("", "")) -> str:
        left, right = (f" {text:<4}" if self.has_spread else "" for text in spreads)
        return f"{figure:>{self.figure_width}}{left} {ratio:>5}{right}"

    def span(self, text: str) -> str:
        """Text that ends where the ratios do."""
        width = len(self.cell("", ""))
        return text.rjust(len(self.cell("", "0").rstrip())).ljust(width)


_COLUMNS = {
    results.BYTES: _Column("loaded bytes", 9, lambda count: f"{count:,.0f}"),
    results.INSTRUCTIONS: _Column("instructions", 7, lambda count: f"{count / 1e6:.1f}M"),
    results.WALL_TIME: _Column("wall time", 7, lambda s: f"{s * 1e3:.1f}ms", has_spread=True),
    results.COMPILE_CPU: _Column("compile CPU", 7, lambda seconds: f"{seconds:.1f}s"),
    results.COMPILE_PEAK: _Column("compile peak", 7, lambda count: f"{count / 2**20:.0f}MiB"),
}


def render(experiment: Experiment, rows: Sequence[Row]) -> str:
    tables = [
        _table(experiment, [row for row in rows if row.flags == flags], rival.name)
        for flags in experiment.flag_sets
        for rival in experiment.rivals
    ]
    blocks = [*tables, _notes(experiment, rows)]
    return "\n\n".join("\n".join(line.rstrip() for line in block) for block in blocks)


def _table(experiment: Experiment, rows: Sequence[Row], rival: str) -> list[str]:
    metrics = experiment.metrics
    columns = [_COLUMNS[metric] for metric in metrics]
    heading = _line("program", [column.cell("stock", "ratio") for column in columns])
    rule = "-" * len(heading)
    lines = [
        _title(experiment, rows[0].flags, rival),
        "",
        _line("", [column.span(column.title) for column in columns]),
        heading,
        rule,
    ]
    for row in rows:
        label = row.program.name + ("*" if row.program.set == "check" else "")
        lines.append(_line(label, [_figures(row, rival, metric) for metric in metrics]))
    if len(rows) > 1:
        lines += [rule, *_summary(rows, rival, metrics)]
    return lines


def _title(experiment: Experiment, flags: Sequence[str], rival: str) -> str:
    lto = "" if experiment.lto == "none" else f", {experiment.lto} LTO"
    profile = ", with a profile" if experiment.profile else ""
    target = f" on {experiment.target.name}" if experiment.target.firmware else ""
    return f"{rival} against stock at {shlex.join(flags)}{target}{lto}{profile}"


def _figures(row: Row, rival: str, metric: Metric) -> str:
    column, stock = _COLUMNS[metric], row.results[STOCK.name]
    figure, ratio = column.show(metric.read(stock)), f"{results.ratio(row, rival, metric):.3f}"
    if column.has_spread:
        return column.cell(figure, ratio, [_spread(stock), _spread(row.results[rival])])
    return column.cell(figure, ratio)


def _spread(result: Result) -> str:
    return f"±{results.spread(result.wall_seconds):.0%}"


def _summary(rows: Sequence[Row], rival: str, metrics: Sequence[Metric]) -> list[str]:
    columns = [(_COLUMNS[metric], results.summarize(rows, rival, metric)) for metric in metrics]
    means = [
        _line(f"geomean {group}", [c.span(f"{summary.means[group]:.3f}") for c, summary in columns])
        for group in columns[0][1].means
    ]
    return [
        *means,
        _line("worst", [c.span(f"{summary.worst_ratio:.3f}") for c, summary in columns]),
        _line("", [c.span(summary.worst_program) for c, summary in columns]),
    ]


def _line(label: str, cells: Sequence[str]) -> str:
    return _GAP.join([label.ljust(_LABEL_WIDTH), *cells])


def _notes(experiment: Experiment, rows: Sequence[Row]) -> list[str]:
    notes = ["A ratio below 1 beats stock."]
    if any(row.program.set == "check" for row in rows):
        notes[0] += " Programs marked * are checks, never used for fitting."
    if "time" in experiment.measures:
        notes.append(
            f"Wall time is the median of {experiment.runs} runs, ± half the interquartile range."
        )
    if "compile" in experiment.measures and any(row.results[STOCK.name].cached for row in rows):
        notes.append("Stock's compile figures are from an earlier run; --fresh renews them.")
    return notes
