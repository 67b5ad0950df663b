"""Carries out a comparison: prepare, build and count in parallel, then time alone."""

import shlex
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from . import board, build, cache, elf, execute, packages, prepare, training
from .build import Build
from .commands import Configuration
from .contender import STOCK, Contender
from .program import Program
from .progress import work_through
from .results import METRICS, Metric, Result, Row
from .targets import Target


@dataclass(frozen=True)
class Experiment:
    programs: Sequence[Program]
    flag_sets: Sequence[tuple[str, ...]]
    lto: str
    profile: bool
    rivals: Sequence[Contender]
    measures: Sequence[str]
    runs: int
    jobs: int
    fresh: bool

    @property
    def contenders(self) -> list[Contender]:
        return [STOCK, *self.rivals]

    @property
    def metrics(self) -> list[Metric]:
        return [metric for metric in METRICS if metric.measure in self.measures]

    @property
    def target(self) -> Target:
        return self.programs[0].target

    def require_tools(self) -> dict[str, str]:
        """The versions of the packages that it takes to link, run and count."""
        if self.target.firmware:
            needed = [*self.target.packages, *board.PACKAGES]
            return packages.require(needed, f"the target {self.target.name}")
        if "instructions" in self.measures:
            return packages.require(["valgrind", "llvm-22"], "counting instructions")
        return {}


@dataclass(frozen=True)
class _Case:
    program: Program
    configuration: Configuration

    def __str__(self) -> str:
        return f"{self.program.name} {shlex.join(self.configuration.flags)}"


@dataclass(frozen=True)
class _Job:
    """The contenders of a job are built interleaved."""

    case: _Case
    contenders: Sequence[Contender]

    def __str__(self) -> str:
        return f"{self.case} with {', '.join(contender.name for contender in self.contenders)}"


def carry_out(experiment: Experiment) -> list[Row]:
    cases = _prepare_cases(experiment)
    contenders = experiment.contenders
    teams = [contenders] if experiment.fresh else [[contender] for contender in contenders]
    jobs = [_Job(case, team) for case in cases for team in teams]
    outcomes = work_through(
        jobs, lambda job: _run_job(job, experiment), lambda job: f"measuring {job}", experiment.jobs
    )
    results: dict[_Case, dict[str, Result]] = {case: {} for case in cases}
    for job, outcome in zip(jobs, outcomes, strict=True):
        results[job.case].update(outcome)

    rows = [Row(case.program, case.configuration.flags, results[case]) for case in cases]
    if "time" not in experiment.measures:
        return rows
    return work_through(
        rows,
        lambda row: _with_wall_times(row, experiment.runs),
        lambda row: f"timing {row.program.name} {shlex.join(row.flags)}",
        jobs=1,
    )


def _prepare_cases(experiment: Experiment) -> list[_Case]:
    experiment.require_tools()
    for program in experiment.programs:
        packages.require(program.packages, program.name)

    def prepared(case: _Case) -> _Case:
        prepare.prepare(case.program)
        if not experiment.profile:
            return case
        profile = training.trained_profile(case.program, case.configuration)
        return _Case(case.program, replace(case.configuration, profile=profile))

    cases = [
        _Case(program, Configuration(flags, experiment.lto))
        for flags in experiment.flag_sets
        for program in experiment.programs
    ]
    verb = "training" if experiment.profile else "preparing"
    return work_through(cases, prepared, lambda case: f"{verb} {case}", experiment.jobs)


def _run_job(job: _Job, experiment: Experiment) -> dict[str, Result]:
    with tempfile.TemporaryDirectory() as scratch:
        builds = _build(job, experiment.fresh, Path(scratch))
        return {
            contender.name: _examine(job.case, contender, built, experiment)
            for contender, built in zip(job.contenders, builds, strict=True)
        }


def _build(job: _Job, fresh: bool, scratch: Path) -> list[Build]:
    program, configuration = job.case.program, job.case.configuration
    if job.contenders[0] != STOCK:
        return build.build(program, configuration, job.contenders, scratch)
    key = build.stock_key(program, configuration)
    if not fresh and (cached := build.recall_stock(program, key)):
        return [cached]
    builds = build.build(program, configuration, job.contenders, scratch)
    build.remember_stock(program, key, builds[0])
    return builds


def _examine(case: _Case, contender: Contender, built: Build, experiment: Experiment) -> Result:
    program = case.program
    sha256 = cache.digest(built.executable)
    # Named by its contents, an executable cannot be replaced before it is timed, and every
    # contender's path has the same length.
    executable = program.work / "executables" / f"{program.name}-{sha256[:16]}"
    if not executable.is_file():
        cache.copy_executable(built.executable, executable)

    who = _describe(program, case.configuration.flags, contender.name)
    count = "instructions" in experiment.measures
    instructions = execute.check_and_count(program, executable, who, count)
    loaded_bytes = elf.loaded_bytes(executable)
    return Result(executable, sha256, built.cached, loaded_bytes, built.steps, instructions)


def _with_wall_times(row: Row, runs: int) -> Row:
    """The contenders take turns, and each round starts with the next one."""
    names = list(row.results)
    seconds: dict[str, list[float]] = {name: [] for name in names}
    for turn in range(1 + runs):
        first = turn % len(names)
        for name in names[first:] + names[:first]:
            who = _describe(row.program, row.flags, name)
            done = execute.run_checked([row.results[name].executable], row.program.measure, who)
            seconds[name].append(done.wall_seconds)
    # The first round only warms the caches.
    timed = {n: replace(row.results[n], wall_seconds=tuple(seconds[n][1:])) for n in names}
    return replace(row, results=timed)


def _describe(program: Program, flags: Sequence[str], contender: str) -> str:
    return f"{program.name}: {contender}'s {shlex.join(flags)} build"
