"""Runs a built program. Every run checks what it prints."""

import re
import shutil
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path

from . import board, cache, commands, layout, machine, packages, process
from .errors import BenchError
from .program import Program, Workload


def run_checked(
    command: Sequence[str | Path],
    workload: Workload,
    who: str,
    environment: Mapping[str, str] | None = None,
) -> process.Finished:
    """Runs `command` on `workload`, out of reach of the user's folder and environment."""
    return _check([*command, *workload.arguments], workload, who, Path("/"), environment or {})


def run_image(image: Path, workload: Workload, who: str) -> int:
    """Runs a firmware image on `workload`, and returns the number of instructions executed."""
    with tempfile.TemporaryDirectory() as folder:
        _check(board.command(image, workload.arguments), workload, who, Path(folder), {})
        return board.instructions(Path(folder, board.CLOCKS).read_bytes())


def _check(
    command: Sequence[str | Path],
    workload: Workload,
    who: str,
    folder: Path,
    environment: Mapping[str, str],
) -> process.Finished:
    done = process.run(
        command,
        f"{who} failed to run",
        folder=folder,
        environment=environment,
        stdin=b"".join(path.read_bytes() for path in workload.inputs),
    )
    if (output := done.output.strip()) != workload.output:
        raise BenchError(f"{who} printed {output[:200]!r} instead of {workload.output!r}")
    return done


def workload_key(workload: Workload) -> str:
    inputs = [cache.digest(path) for path in workload.inputs]
    return cache.key(workload.arguments, inputs, workload.output)


def check_and_count(program: Program, executable: Path, who: str, count: bool) -> int | None:
    """Runs the measured input, and returns the instructions executed if `count` asks for them."""
    if program.target.firmware:
        instructions = run_image(executable, program.measure, who)
        return instructions if count else None
    run_checked([executable], program.measure, who)
    return count_instructions(program, executable, who) if count else None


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
