"""Trains a profile with stock clang, for every contender to use."""

import tempfile
from dataclasses import replace
from pathlib import Path

from . import build, cache, execute, layout, packages, prepare, process
from .commands import Configuration
from .contender import STOCK
from .program import Program


def trained_profile(program: Program, configuration: Configuration) -> Path:
    """The profile of the training input, for use with the configuration's flags and LTO mode."""
    packages.require(["libclang-rt-22-dev", "llvm-22"], "training a profile")
    prepare.prepare(program)
    instrumented = replace(
        configuration, flags=(*configuration.flags, "-fprofile-generate"), profile=None
    )
    key = cache.key(build.stock_key(program, instrumented), execute.workload_key(program.train))
    profile = program.work / "profiles" / f"{program.name}-{key}.profdata"
    if not profile.is_file():
        cache.write(profile, _train(program, instrumented))
    return profile


def _train(program: Program, instrumented: Configuration) -> bytes:
    with tempfile.TemporaryDirectory() as scratch:
        raw, merged = Path(scratch, "raw"), Path(scratch, "merged")
        [built] = build.build(program, instrumented, [STOCK], Path(scratch))
        who = f"{program.name}: the instrumented build"
        execute.run_checked([built.executable], program.train, who, {"LLVM_PROFILE_FILE": str(raw)})
        command: list[str | Path] = [layout.PROFDATA, "merge", raw, "-o", merged]
        process.run(command, f"{program.name}: merging the profile")
        return merged.read_bytes()
