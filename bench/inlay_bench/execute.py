"""Runs a built program. Every run checks what it prints."""

import re
import shutil
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path

from . import cache, commands, layout, machine, packages, process
from .errors import BenchError
from .program import Program, Workload


def run_checked(
    command: Sequence[str | Path],
    workload: Workload,
    who: str,
    environment: Mapping[str, str] | None = None,
) -> process.Finished:
    """Runs `command` on `workload`, out of reach of the user's folder and environment."""
    done = process.run(
        [*command, *workload.arguments],
        f"{who} failed to run",
        folder=Path("/"),
        environment=environment or {},
        stdin=b"".join(path.read_bytes() for path in workload.inputs),
    )
    if (output := done.output.strip()) != workload.output:
        raise BenchError(f"{who} printed {output[:200]!r} instead of {workload.output!r}")
    return done


def workload_key(workload: Workload) -> str:
    inputs = [cache.digest(path) for path in workload.inputs]
    return cache.key(workload.arguments, inputs, workload.output)


def count_instructions(program: Program, executable: Path, who: str) -> int:
    """Instructions executed on the measured input, shared libraries and start-up included."""
    key = cache.key(
        cache.digest(executable),
        workload_key(program.measure),
        packages.require(["valgrind"], "counting instructions"),
        packages.toolchain_versions(),
        machine.cpu_name(),  # libc picks its string functions by CPU.
    )
    record = program.work / "instructions" / key
    if not record.is_file():
        cache.write(record, str(_run_cachegrind(executable, program.measure, who)).encode())
    return int(record.read_text())


def _run_cachegrind(executable: Path, workload: Workload, who: str) -> int:
    # The length of argv[0] shifts the stack, and so the count. A copy in a temporary folder
    # always has the same length, and can shed the DWARF 5 that older valgrinds reject.
    with tempfile.TemporaryDirectory() as folder:
        copy, counts = Path(folder, commands.EXECUTABLE), Path(folder, "counts")
        process.run([layout.OBJCOPY, "--strip-debug", executable, copy], f"copying {who}")
        valgrind = shutil.which("valgrind") or "valgrind"
        options = ["-q", "--tool=cachegrind", "--cache-sim=no", f"--cachegrind-out-file={counts}"]
        run_checked([valgrind, *options, copy], workload, f"{who} under cachegrind")
        summary = re.search(rb"^summary: (\d+)", counts.read_bytes(), re.MULTILINE)
    if not summary:
        raise BenchError(f"{who}: cachegrind wrote no summary")
    return int(summary[1])
