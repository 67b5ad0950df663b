"""The results as JSON: every raw figure, and what it was measured with."""

import platform
from collections.abc import Sequence
from dataclasses import asdict
from datetime import UTC, datetime

from . import machine, packages, results
from .contender import version
from .experiment import Experiment
from .results import Metric, Result, Row


def describe_setup(experiment: Experiment) -> dict[str, object]:
    versions = packages.toolchain_versions()
    for program in experiment.programs:
        versions |= packages.require(program.packages, program.name)
    versions |= experiment.require_tools()
    return {
        "date": datetime.now(UTC).isoformat(timespec="seconds"),
        "machine": {
            "cpu": machine.cpu_name(),
            "cores": machine.usable_cores(),
            "system": platform.platform(),
        },
        "packages": versions,
        "contenders": [{**asdict(c), "version": version(c)} for c in experiment.contenders],
        "target": experiment.target.name,
        "lto": experiment.lto,
        "profile": experiment.profile,
        "fresh": experiment.fresh,
        "jobs": experiment.jobs,
    }


def describe_results(experiment: Experiment, rows: Sequence[Row]) -> dict[str, object]:
    metrics = experiment.metrics
    return {
        "results": [
            {
                "program": row.program.name,
                "language": row.program.language,
                "set": row.program.set,
                "flags": row.flags,
                "contenders": {name: _figures(r, metrics) for name, r in row.results.items()},
            }
            for row in rows
        ],
        "summaries": [
            _summary([row for row in rows if row.flags == flags], rival.name, metrics)
            for flags in experiment.flag_sets
            for rival in experiment.rivals
        ],
    }


def _figures(result: Result, metrics: Sequence[Metric]) -> dict[str, object]:
    figures: dict[str, object] = {**asdict(result), "executable": str(result.executable)}
    figures |= {metric.name: metric.read(result) for metric in metrics}
    if result.wall_seconds:
        figures["wall_spread"] = results.spread(result.wall_seconds)
    return figures


def _summary(rows: Sequence[Row], rival: str, metrics: Sequence[Metric]) -> dict[str, object]:
    ratios = {metric.name: asdict(results.summarize(rows, rival, metric)) for metric in metrics}
    return {"flags": rows[0].flags, "contender": rival, "ratios": ratios}
